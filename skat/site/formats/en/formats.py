# The day comes first, as in German: "01/04" must not mean January to one reader of a page and April to another.
DATE_FORMAT = "j F Y"
DATETIME_FORMAT = "j F Y, H:i"
SHORT_DATE_FORMAT = "d/m/Y"
