"""Tools that try the site on servers of their own. They are not part of the wheel."""
