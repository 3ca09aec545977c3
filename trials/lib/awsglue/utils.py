def getResolvedOptions(argv, names):
    return {name: argv[argv.index(f"--{name}") + 1] for name in names}
