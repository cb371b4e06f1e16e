"""Adventure to HTML and PDF; imposition; preflight."""
