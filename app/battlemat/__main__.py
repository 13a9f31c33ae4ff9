from battlemat.cli import main

raise SystemExit(main())
