"""What the `warwidget` command sets up: the user's notebooks, and JupyterLab around them."""
