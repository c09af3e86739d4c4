"""`python -m warwidget`, for when the `warwidget` command is not on the PATH."""

from warwidget.cli import main

if __name__ == "__main__":
    main()
