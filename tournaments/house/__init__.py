"""The page on which a director sets how an event is scored. Its preview draws on ranking, money and seating."""
