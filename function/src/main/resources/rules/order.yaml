# The files of rules, in order of precedence between rules of one rank that fit the same exception.
[disk, memory, executor, timeout, launch, access, limit, service, dependency, network, target, data, missing, code, category, guess]
