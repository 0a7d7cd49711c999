"""What all pages and API calls share: access, polling, forms and errors."""
