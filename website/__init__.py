"""What builds the static site. It needs a checkout, and is no part of the package."""
