// What the shared scripts use of htmx beyond `shapes.d.ts`, for the type checker. Browsers never load this file.

interface RequestConfig {
  verb: string;
  triggeringEvent?: Event;
}

interface AjaxWithValues {
  ajax(method: string, path: string, how: { source: string | Element; values?: object }): Promise<void>;
}

interface DocumentEventMap {
  "htmx:beforeSend": CustomEvent<{ elt: Element; xhr: XMLHttpRequest; requestConfig: RequestConfig }>;
  "htmx:afterSettle": CustomEvent<{ requestConfig?: RequestConfig }>;
}
