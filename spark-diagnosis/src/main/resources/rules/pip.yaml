- id: pip-no-network
  kind: dependency.python
  confidence: likely
  match:
    - '(?i)(Retrying \(Retry\(|pip).*(NewConnectionError|ConnectTimeoutError|Network is unreachable).*/simple/'
    - '(?i)(Connection to |host=.)(pypi\.(python\.)?org|files\.pythonhosted\.org)\b.{0,200}(timed out|Max retries|unreachable)'
  confirmedBy: [ConnectTimeoutError, NewConnectionError, MaxRetryError]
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

- id: package-needs-other-python
  kind: dependency.python
  match: '(Package ''?(?P<package>[\w.-]+)''? )?requires a different Python|Ignored the following versions that require a different python|requires Python ''\S+'' but the running'
  confirmedBy: *pip
  unless: '(?i)from versions: none|Failed building wheel|Could not build wheels'
  extract:
    - '(?:found for|the requirement) (?P<package>[\w.-]*\w)'
    - '(?:not in ''|Requires-Python |requires Python '')(?P<needed>[>=<~]+ ?[\d.]*\d)'
  summary: That version of {package|a package} needs another Python{? ({needed})} than the job has.
  fixes:
    - title: Pin an older version of {package|the package}, made for this job's Python
      detail: >-
        Or move to a Glue version with a newer Python: 3.0 has Python 3.7, 4.0 has 3.10, and 5.0 has 3.11. A
        Python shell job can have 3.9.
  examples: 'ERROR: Package ''acme'' requires a different Python: 3.7.16 not in ''>=3.9'''
  nearMisses: 'ValueError: requires a different format'

- id: wheel-for-other-platform
  kind: dependency.python
  match: '(?P<package>[\w.+-]+\.whl) is not a supported wheel on this platform'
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
    - title: Loosen one of the pins{? in {package}}, so that pip can choose versions that agree
      detail: pip's output lists what each one needs. Resolve them on your own machine, and pin the result.
  examples: 'ERROR: Cannot install boto3==1.17 and awswrangler==3.9 because these package versions have conflicting dependencies.'
  nearMisses: 'ValueError: conflicting dependencies between steps'

- id: package-has-a-twin
  kind: dependency.python
  match:
    - '(?P<postgres>pg_config) executable not found'
    - '(?P<renamed>PyPI package) is deprecated, use'
    - '(?P<mysql>mysql_config):? (command )?not found'
  confirmedBy: *pip
  summary: pip cannot install this package on Glue, and another one does the same job.
  fixes:
    - title: '{?Install psycopg2-binary instead of psycopg2, which needs {postgres} to build}'
      detail: &same-import Change it in --additional-python-modules, or in what requires it. The import stays the same.
    - title: '{?Replace the deprecated {renamed}: it is usually sklearn, which is now scikit-learn}'
      detail: *same-import
    - title: '{?Use PyMySQL instead of a driver that needs {mysql} to build}'
      detail: It is plain Python. In SQLAlchemy, the URL starts with mysql+pymysql.
    - title: Or build a wheel on Amazon Linux, and list its S3 path
  examples:
    - 'Error: pg_config executable not found.'
    - 'The ''sklearn'' PyPI package is deprecated, use ''scikit-learn'''
  nearMisses: 'ERROR: Could not build wheels for psycopg2-binary'

- id: pip-build-failed
  kind: dependency.python
  match: '(?i)Failed (building wheel|to build)|Could not build wheels|metadata-generation-failed|subprocess-exited-with-error|(Preparing metadata|Getting requirements to build wheel|Installing build dependencies).{0,40}(did not run|error)|error: command \S+ failed( with exit|: No such file)|can.t find Rust compiler|Python\.h: No such file|setup\.py egg_info.{0,30}(failed|did not run)'
  confirmedBy: *pip
  unless: '(?i)Failed to build (the |a )?(query|plan|report|schema)'
  extract:
    - 'pyproject\.toml based projects \((?P<package>[\w.-]*\w)'
    - 'wheels? for (?P<package>[\w.-]*\w)'
    - '(?m)Failed to build (?P<package>[\w.-]*\w)$'
  summary: pip found no wheel of {package|a module} for this job's Python, and could not compile it.
  fixes:
    - title: Pin a version of {package|the module} that has a wheel for this job's Python
      detail: >-
        That is usually an older release. Pin it in --additional-python-modules even if only another package needs
        it. Some packages have a ready-built twin, as psycopg2 has psycopg2-binary.
  examples: 'ERROR: Could not build wheels for pyodbc, which is required to install pyproject.toml-based projects'
  nearMisses: 'RuntimeError: Failed to build the report'

- id: pip-bad-requirement
  kind: dependency.python
  match: 'Invalid requirement: |is not a valid operator|Could not open requirements file'
  confirmedBy: *pip
  summary: pip cannot read the list of modules that the job gives it.
  fixes:
    - title: 'Write each entry of --additional-python-modules as name==version, or as the S3 path of a wheel'
      detail: >-
        Put commas between them, with no spaces or quotes. A requirements file needs Glue 5.0 or later: give its S3
        path alone, and set --python-modules-installer-option to -r.
  examples:
    - 'ERROR: Invalid requirement: ''pandas 1.5'''
    - 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''requirements.txt'''
  nearMisses: 'ValueError: invalid request'

- id: pip-index-login
  kind: dependency.python
  match: '401 Error, Credentials not correct|User for \S+codeartifact|(401|403) Client Error.{0,200}/simple/'
  confirmedBy: *pip
  summary: The package index refused pip's login.
  fixes:
    - title: Put a new token in the index's URL, in --python-modules-installer-option
      detail: A CodeArtifact token lasts 12 hours at most, so pass a new one to each run. Wheels in S3 need none.
  examples: 'WARNING: 401 Error, Credentials not correct for https://index.example.com/simple/acme/'
  nearMisses: 'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1'

- id: pip-needs-git
  kind: dependency.python
  match: 'Cannot find command ''git''|while executing command git (version|clone)'
  confirmedBy: *pip
  summary: pip was asked to install from a Git repository, and could not run git.
  fixes:
    - title: Build a wheel of the repository, and list its S3 path in --additional-python-modules
  examples: 'ERROR: Cannot find command ''git'' - do you have ''git'' installed and in your PATH?'
  nearMisses: 'ValueError: cannot find command 7'

- id: pip-sees-no-versions
  kind: dependency.python
  match:
    - 'satisfies the requirement (?P<package>[\w.-]*\w).{0,100}\(from versions: (none)?\)'
    - 'No matching distribution found for (?P<package>[\w.-]*\w)( \(from |$)'
  confirmedBy: *pip
  summary: pip saw no version at all of {package|a package}. Either it did not reach its index, or the index has no such package for this Python.
  fixes:
    - title: Install {package|the package} from wheels in S3, or if it is a public one, let pip reach its index through a NAT gateway
      detail: >-
        A job with a connection has no internet access of its own. Wheels in S3 must include every dependency. If
        the job has no connection, correct the name, or set the index of a private package.
  examples: 'ERROR: Could not find a version that satisfies the requirement openpyxl==3.1.2 (from versions: none)'
  nearMisses: 'ERROR: Could not find a version that satisfies the requirement pandas==9.9 (from versions: 1.3.5)'

- id: pip-no-such-version
  kind: dependency.python
  match: '(?i)No matching distribution found|Could not find a version that satisfies|Couldn''t find index page|Could not find suitable distribution'
  confirmedBy: *pip
  extract:
    - '(?:found for|the requirement) ''?(?P<package>[\w.\[\]=<>!~-]*\w)'
    - '\(from versions: ([^)]*, )?(?P<newest>\d[\w.]*)\)'
  summary: pip found no {package|such package} for this job's Python.
  fixes:
    - title: '{?Instead of {package}, pin a version that pip lists, such as {newest}}'
      detail: That is the newest for this job's Python. If another package asks for it, pin an older version of that one.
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
  extract:
    - '(?:produced an error|failed to install): (?P<package>[\w.,=<>!~-]*\w)'
    - '/glue-python-libs-\w+/(?P<wheel>[\w.+-]+\.whl)'
  summary: pip could not install {package|one of the job's Python modules}.
  fixes:
    - title: '{?Pin {package} to versions that have a wheel for this job''s Python}'
      detail: pip's own output, at the start of the run's logs, says which one failed. In a VPC, pip also needs a NAT gateway.
    - title: '{?Check that pip can download what {wheel} depends on}'
      detail: >-
        It fetches those packages from PyPI, which a job with a connection reaches only through a NAT gateway. That is
        the usual reason, and pip's own output at the start of the logs has the real one.
    - title: Read pip's own output, at the start of the run's logs
      detail: >-
        Look for a version that does not exist for this job's Python, a package that needs a compiler, or a
        job in a VPC with no NAT gateway. A wheel in S3 avoids all three.
  examples:
    - LAUNCH ERROR | Installation of Additional Python Modules failed
    - 'RuntimeError: pip install x failed'
  nearMisses: 'ValueError: the installation date is missing'

- id: pip-command-failed
  kind: dependency.python
  rank: wrapper
  facts: {type: CalledProcessError}
  context: '\bpip3?\b|download_and_install|easy_install'
  summary: The command that installs the job's Python modules failed.
  fixes:
    - title: Pin each module to a version that has a wheel for this job's Python
      detail: pip's own output, just above this error, says which one failed. In a VPC, pip also needs a NAT gateway.
  examples: |
    Traceback (most recent call last):
      File "/tmp/runscript.py", line 63, in download_and_install
    subprocess.CalledProcessError: Command returned non-zero exit status 1.
  nearMisses: 'subprocess.CalledProcessError: Command ''gpg'' returned non-zero exit status 2.'
