#!/usr/bin/env python3
from skat.site.cli import main

if __name__ == "__main__":
    main()
