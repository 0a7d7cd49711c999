"""An event, with its entries, teams, series and penalties."""
