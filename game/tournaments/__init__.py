"""One code and many tables: a party's tournament, or a class."""
