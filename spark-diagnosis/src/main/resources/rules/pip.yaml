- id: pip-no-network
  kind: dependency.python
  confidence: likely
  match: '(?i)(Retrying \(Retry\(|pip).*(NewConnectionError|ConnectTimeoutError|Network is unreachable).*/simple/'
  summary: pip could not reach its package index, so the job's modules were not installed.
  fixes:
    - title: Install the modules from S3, or give the subnet a NAT gateway
      detail: >-
        A job with a connection has no internet access of its own. Put the wheels in S3 and list their
        paths in --additional-python-modules.
  examples: 'WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by ''NewConnectionError(Network is unreachable)'': /simple/openpyxl/'
  nearMisses: 'urllib3.exceptions.NewConnectionError: Network is unreachable'

- id: wheel-renamed
  kind: dependency.python
  match: '(?P<package>[\w.+-]+\.whl) is not a valid wheel filename|Invalid wheel filename'
  confirmedBy: &pip [aws, CalledProcessError]
  summary: pip refuses the name of {package|a wheel}, from which it reads the package, its version and its platform.
  fixes:
    - title: Give the wheel back the name that it was built with
      detail: >-
        That is like name-1.0-py3-none-any.whl. The CDK renames an asset to its hash, so upload the wheel with
        a BucketDeployment instead.
  examples: 'ERROR: 5f1c9a.whl is not a valid wheel filename.'
  nearMisses: 'ERROR: acme-1.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform.'

- id: wheel-for-other-platform
  kind: dependency.python
  match: '(?P<package>[\w.+-]+\.whl) is not a supported wheel on this platform|requires a different Python'
  confirmedBy: *pip
  summary: '{package|A package} was built for another Python or operating system than the job has.'
  fixes:
    - title: Use a wheel for Linux and for the Python of {version|this job}
      detail: >-
        Its name must end in py3-none-any, or have that Python's tag and manylinux x86_64. pip download gets
        one with --platform, --python-version and --only-binary :all:.
  examples: 'ERROR: acme-1.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform.'
  nearMisses: 'ValueError: not a supported platform'

- id: zip-is-no-project
  kind: dependency.python
  match: '(?P<package>[\w.+-]+\.zip) does not appear to be a Python project|neither ''setup\.py'' nor ''pyproject\.toml'' found|Couldn''t find a setup script'
  confirmedBy: *pip
  summary: pip was given {package|an archive}, which holds plain modules and no project to install.
  fixes:
    - title: Move {package|it} from --additional-python-modules to --extra-py-files
      detail: Python then imports from the zip as it is. Or build a wheel of it.
  examples: 'ERROR: file:///tmp/acme_utils.zip does not appear to be a Python project: neither ''setup.py'' nor ''pyproject.toml'' found.'
  nearMisses: 'zipfile.BadZipFile: File is not a zip file'

- id: pip-conflict
  kind: dependency.python
  match: 'ResolutionImpossible|Cannot install (?P<package>.{1,200}?) because these package versions have conflicting'
  confirmedBy: *pip
  summary: The versions of {package|the job's modules} that were asked for cannot be installed together.
  fixes:
    - title: Choose versions that agree
      detail: pip's output lists what each one needs. Resolve them on your own machine, and pin the result.
  examples: 'ERROR: Cannot install boto3==1.17 and awswrangler==3.9 because these package versions have conflicting dependencies.'
  nearMisses: 'ValueError: conflicting dependencies between steps'

- id: pip-build-failed
  kind: dependency.python
  match: '(?i)Failed (building wheel|to build)|Could not build wheels|metadata-generation-failed|subprocess-exited-with-error|pg_config executable not found|setup\.py egg_info.{0,30}(failed|did not run)'
  confirmedBy: *pip
  unless: '(?i)Failed to build (the |a )?(query|plan|report|schema)'
  extract: '(?:wheels? for|Failed to build) (?P<package>[\w.-]*\w)'
  summary: pip found no wheel of {package|a module} for this job's Python, and could not compile it.
  fixes:
    - title: Pin a version of {package|the module} that has a wheel for this job's Python
      detail: Workers have no compiler. Some packages have a ready-built twin, as psycopg2 has psycopg2-binary.
  examples: 'ERROR: Could not build wheels for pyodbc, which is required to install pyproject.toml-based projects'
  nearMisses: 'RuntimeError: Failed to build the report'

- id: pip-no-such-version
  kind: dependency.python
  match: '(?i)No matching distribution found|Could not find a version that satisfies|Invalid requirement: |Couldn''t find index page|Could not find suitable distribution'
  confirmedBy: *pip
  extract: '(?:found for|the requirement|Invalid requirement:) ''?(?P<package>[\w.\[\]=<>!~-]*\w)'
  summary: pip found no {package|such package} for this job's Python.
  fixes:
    - title: Correct the name or version of {package|the module} in --additional-python-modules
      detail: >-
        A new release may need a newer Python than that of {version|this job}. If pip lists no versions at
        all, it may not have reached its index: a job in a VPC needs a NAT gateway, or wheels in S3.
  examples: 'ERROR: No matching distribution found for pandas==9.9'
  nearMisses: 'ValueError: no matching rows found'

- id: pip-failed
  kind: dependency.python
  rank: wording
  match:
    - '(?i)Installation of (Additional )?Python Modules? failed|Python Module Installer indicates|Could not install packages'
    - '\bpip3?\b.{0,200}install.*(non-zero exit|failed|timed out)'
    - '(?i)\bpip (modules?|packages?|install\w*)\b.{0,40}(could not|failed)|(modules?|packages?) could not be installed|Library file doesn''t exist|Failed to install (additional )?(python )?(module|package|librar|requirement)'
  extract: '(?:produced an error|failed to install): (?P<package>[\w.,=<>!~-]*\w)'
  summary: pip could not install {package|one of the job's Python modules}.
  fixes:
    - title: Read pip's own output, at the start of the run's logs
      detail: >-
        Look for a version that does not exist for this job's Python, a package that needs a compiler, or a
        job in a VPC with no NAT gateway. A wheel in S3 avoids all three.
  examples:
    - LAUNCH ERROR | Installation of Additional Python Modules failed
    - 'CalledProcessError: Command ''[''pip'', ''install'', ''x'']'' returned non-zero exit status 1.'
  nearMisses: 'ValueError: the installation date is missing'
