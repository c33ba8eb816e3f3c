"""`python -m happytable` is the `happytable` command."""

from happytable.cli import main

if __name__ == "__main__":
    main()
