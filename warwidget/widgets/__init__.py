"""The widgets that people use, and their bridge to the browser."""
