# The job's arguments, and how the script reads them.

- id: python-shell-job-name
  kind: config.job
  where: python-shell
  match: 'arguments are required: --JOB_NAME$|argument --JOB_NAME is required'
  confirmedBy: &parser [aws, GlueArgumentError, ArgumentError]
  summary: The script asks for JOB_NAME, which this Python shell run was not given.
  fixes:
    - title: Remove JOB_NAME from the list in getResolvedOptions()
      detail: Glue passes it to Spark jobs. If the script needs the name, add --JOB_NAME to the job's parameters yourself.
  examples: 'GlueArgumentError: the following arguments are required: --JOB_NAME'
  nearMisses: 'GlueArgumentError: the following arguments are required: --day'

- id: reserved-argument
  kind: config.job
  match:
    - 'argument --(?P<argument>[\w-]+): conflicting option'
    - '(?i)Using reserved arg\w*( -*(?P<argument>\w[\w-]*))?'
  confirmedBy: *parser
  summary: The script asks getResolvedOptions() for {argument|a name} twice, or for a name that Glue reads by itself.
  fixes:
    - title: Remove {argument|that name} from the list in getResolvedOptions()
      detail: >-
        JOB_ID, JOB_RUN_ID, SECURITY_CONFIGURATION and job_bookmark_option are in its result without being
        listed. List each of your own names once.
  examples:
    - 'argparse.ArgumentError: argument --JOB_RUN_ID: conflicting option string: --JOB_RUN_ID'
    - 'RuntimeError: Using reserved arguments job-bookmark-option'
  nearMisses: 'ValueError: conflicting options for the report'

- id: argument-has-no-value
  kind: config.job
  match: '(argument (?P<argument>--[\w-]+): )?expected one argument'
  confirmedBy: *parser
  summary: The run has {argument|an argument} with no value, or with a value that starts with a hyphen.
  fixes:
    - title: Give {argument|the argument} a value that is not empty
      detail: An empty value reaches the script as no value. To mean "none", pass a word that the script tests for, or leave the argument out.
  examples: 'GlueArgumentError: argument --prefix: expected one argument'
  nearMisses: 'TypeError: len() takes exactly one argument (2 given)'

- id: argument-unknown-to-parser
  kind: config.job
  match: 'error: unrecognized arguments: |(?i:no such option): --(job-bookmark|JOB_|scriptLocation|TempDir|enable-|extra-)'
  confirmedBy: *parser
  summary: Glue passes arguments of its own, and the script's parser refuses those that it does not know.
  fixes:
    - title: Use parse_known_args() instead of parse_args()
      detail: It returns your arguments and a list of the rest. getResolvedOptions() also skips the rest.
  examples: 'job.py: error: unrecognized arguments: --scriptLocation s3://a/b'
  nearMisses: 'ValueError: unrecognized currency'

- id: bad-argument
  kind: config.job
  match:
    - 'argument (?P<argument>--[\w-]+): invalid (choice.*\(choose from (?P<choices>[^)\[]+)\))?'
    - 'ambiguous option: (?P<argument>--[\w-]+)'
    - 'FileNotFoundException: File (?P<argument>--[\w-]+) does not exist'
  confirmedBy: [aws, GlueArgumentError, ArgumentError, FileNotFoundException]
  extract: 'argument (?P<bookmark>--job-bookmark-option): invalid'
  summary: The run's value for {argument|an argument} was refused.
  fixes:
    - title: '{?Set {bookmark} to job-bookmark-enable, job-bookmark-pause or job-bookmark-disable}'
      detail: Keep the one that earlier runs had. With job-bookmark-disable, all of the input is loaded again.
    - title: Correct {argument|the argument} in the job's parameters
      detail: '{?It must be one of {choices}. }A value cannot be empty or start with a hyphen, and a key must be written in full.'
  examples:
    - 'GlueArgumentError: argument --env: invalid choice: ''qa'' (choose from ''dev'', ''prod'')'
    - 'java.io.FileNotFoundException: File --day does not exist'
  nearMisses: 'TypeError: f() got an unexpected keyword argument ''day'''

- id: argument-not-listed
  kind: config.job
  confidence: likely
  match: '(^|^Traceback .* )KeyError: u?''(?P<argument>JOB_NAME|JOB_RUN_ID|TempDir|WORKFLOW_NAME|WORKFLOW_RUN_ID)'''
  summary: The script looks up the argument {argument|of a run}, which it has not read.
  fixes:
    - title: Read {argument|the argument} from the result of getResolvedOptions(sys.argv, [...])
      detail: List its name there, without hyphens. JOB_RUN_ID is always in the result, and must not be listed. Arguments are not environment variables.
  examples: 'KeyError: ''JOB_NAME'''
  nearMisses: 'KeyError: ''region'''

- id: argument-name-with-hyphen
  kind: config.job
  confidence: likely
  match: '(^|^Traceback .* )KeyError: ''(?P<argument>-*\w+(-\w+)+|--\w+)'''
  context: '\b(args|options|params)\[[''"]-*\w*-|getResolvedOptions\(sys\.argv, *\[[^\]]*\w-\w'
  summary: The script looks up {argument|an argument} by a name with hyphens, which getResolvedOptions() changes.
  fixes:
    - title: Look {argument|the argument} up with underscores, and with no hyphens in front
      detail: --my-day in the job is args["my_day"] in the script.
  examples: |
    Traceback (most recent call last):
      File "/tmp/job.py", line 4, in <module>
        day = args['run-day']
    KeyError: 'run-day'
  nearMisses: 'KeyError: ''run-day'''

- id: environment-variable-missing
  kind: config.job
  facts: {type: KeyError}
  context: 'os\.py", line \d+, in __getitem__'
  extract: '^KeyError: ''(?P<name>\w+)'''
  unless: SPARK_VERSION
  confidence: likely
  summary: The script reads the environment variable {name|that the error names}, which is not set.
  fixes:
    - title: Pass {name|the value} as a job parameter, and read it with getResolvedOptions()
      detail: A job's parameters are not environment variables. If a library needs the variable, set os.environ before importing it.
  examples: |
    Traceback (most recent call last):
      File "/usr/lib/python3.10/os.py", line 680, in __getitem__
    KeyError: 'BUCKET'
  nearMisses: 'KeyError: ''BUCKET'''

- id: missing-argument
  kind: config.job
  facts:
    - type: GlueArgumentError
  match:
    - 'the following arguments are required: (?P<argument>--[\w-]+(, --[\w-]+)*)'
    - 'argument (?P<argument>--[\w-]+) is required'
    - '(?i)Missing required (job )?(argument|parameter)s?:? --'
  confirmedBy: aws
  extract:
    - '(required: |argument )----(?P<doubled>\w[\w-]*)'
    - '(required: (--[\w-]+, )*|argument )(?P<fromWorkflow>--WORKFLOW_(NAME|RUN_ID))'
  summary: The run was not given {argument|an argument that the script asks for}.
  fixes:
    - title: '{?List {doubled} without its hyphens in getResolvedOptions()}'
      detail: The hyphens belong only in the job's parameters.
    - title: '{?Start the job from its workflow, which passes {fromWorkflow}}'
      detail: To run the job alone too, ask for the workflow's arguments only when they are in sys.argv.
    - title: Add {argument|the argument} to the job's parameters
      detail: >-
        Keys start with two hyphens and are case-sensitive. A trigger or workflow that passes its own
        arguments must pass this one too.
  examples:
    - 'awsglue.utils.GlueArgumentError: the following arguments are required: --target_table, --day'
    - 'GlueArgumentError: argument --JOB_NAME is required'
  nearMisses: 'TypeError: load() missing 1 required positional argument: ''day'''
