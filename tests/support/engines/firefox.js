// Drives Firefox over WebDriver BiDi. `__init__.py` describes the commands.
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const [executablePath, host] = process.argv.slice(2);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 360, height: 740 },
  extraPrefsFirefox: { "network.dns.localDomains": host, "network.proxy.type": 0, "intl.accept_languages": "de" },
});
const errors = [];
let page;

const commands = {
  async scan(address) {
    await page?.close();
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(address);
  },
  evaluate: (expression) => page.evaluate(expression),
  tap: async (key) => (await page.evaluateHandle(key)).click(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [command, argument] = JSON.parse(line);
  const answer = await commands[command](argument).then(
    (value) => ({ value }),
    (error) => ({ error: error.message }),
  );
  console.log(JSON.stringify(errors.length ? { error: errors.join("\n") } : answer));
}
await browser.close();
