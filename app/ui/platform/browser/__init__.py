"""The app in a page, under Pyodide. The module `page` is the JavaScript of `web/page/main.js`."""
