from fieldmanual.cli import main

raise SystemExit(main())
