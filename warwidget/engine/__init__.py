"""The rules of War. Standard library only: no clock and no drawing."""
