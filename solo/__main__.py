from solo.cli.app import main

main()
