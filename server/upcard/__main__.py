from upcard.cli import main

# The coach's worker process imports this module too.
if __name__ == "__main__":
    main()
