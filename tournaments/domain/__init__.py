"""What people do, as verbs, and what is worked out from it. The modules at this level serve all the packages."""
