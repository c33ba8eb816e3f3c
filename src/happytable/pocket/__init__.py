"""The pocket edition: tables and requests inside a browser, under Pyodide. docs/pocket.md describes it."""
