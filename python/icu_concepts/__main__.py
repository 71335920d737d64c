from icu_concepts.cli import main

main()
