# Fixes for a Python module, a jar or a table format that is missing or does not fit.
python:
  newer-glue:
    title: Move to the latest Glue version, or correct the import of {module}
    detail: &supplied >-
      Glue supplies {top} itself, but only in some versions, and not in a Python shell or a local image. You cannot
      install it from PyPI.
  needs-glue-3:
    title: Run this script as a Spark job on Glue 3.0 or later
    detail: *supplied
  needs-spark:
    title: Run this script as a Spark job, or remove the import
    detail: A Python shell has no Spark. From the awsglue package, it has only awsglue.utils.
  misspelt:
    title: Correct the import of {module}
    detail: Glue supplies {top} itself, so the name is misspelt, or belongs to another version.
  install:
    title: Add {name} to --additional-python-modules
    detail: When you add the package to the job, pin its version with ==.
  install-on-ray:
    title: Add {name} to --pip-install
    detail: Pin the package's version with ==. A Ray job does not read --additional-python-modules.
  requirements:
    title: Add {name} to the job's requirements file
    detail: --additional-python-modules points to {file}. Pin the package's version with ==.
  not-installed:
    title: Find out why {name} was not installed
    detail: >-
      The package is already in --additional-python-modules. Read pip's output at the start of the log, and check
      that the version listed has {module}.
  look-up:
    title: If the module is from a public package, look up its name before you add it to --additional-python-modules
    detail: >-
      A package's name often differs from its module's name, and anyone can publish a package under an unused name.
  shipped:
    title: Check the layout of {file}, which is in --extra-py-files
    detail: '{layout} To list the files in it, run unzip -l.'
  in-a-zip:
    title: If {top} is your own code, check that {zips} has it at its root
    detail: '{layout} To list the files in it, run unzip -l. Check too that --extra-py-files points to the latest build.'
  ship-first:
    title: &ship If {top|the module} is your own code, ship it in --extra-py-files
    detail: Put the S3 path of the module's file in that argument. {layout}
  ship-another:
    title: *ship
    detail: >-
      Add the S3 path of the module's file after a comma, with no space. Or check whether a file that is already
      listed should contain the module. {layout}
  layout: >-
    A zip must have {top|the package's folder, with its __init__.py,}{?/__init__.py or {top}.py} at its root, with
    no folder such as src/ above it.

numpy:
  stay-on-1:
    title: Pin numpy==1.26.4 in --additional-python-modules
    detail: >-
      1.26.4 is the last release of NumPy 1. If a package in that list needs NumPy 2, pin an older release of that
      package too.
  stay-on-2:
    title: Use a release of the failing module that was made for NumPy 2
    detail: >-
      This Glue version comes with NumPy 2. Remove old pins of numpy, pandas and pyarrow from
      --additional-python-modules.
  newer:
    title: Pin numpy==1.21.6 in --additional-python-modules
    detail: >-
      1.21.6 is the last NumPy for Python 3.7. On this Glue version, the module usually needs a newer NumPy than the
      one that comes with Glue.

format:
  add:
    title: Add {format} to --datalake-formats
    detail: Glue then loads the libraries that fit its version.
  listed:
    title: Check the class names in --conf
    detail: >-
      --datalake-formats already has {format}. Look for a typo or a stray quote in the class that the error names,
      or for another copy in --extra-jars.
  needs-glue-3:
    title: Move to a Spark job on Glue 3.0 or later
    detail: Glue 3.0 and later load {format} with --datalake-formats.

jar:
  other-build:
    title: Replace {jar} by its build for {what} {needed}
    detail: The jar's name says {what} {named}, which this Glue version does not have.
  doubled:
    title: Remove {jar} from --extra-jars
    detail: >-
      --datalake-formats loads Glue's own {format} too. To keep your version, remove {format} from
      --datalake-formats instead.
  caller:
    title: Give {jar} the versions of its libraries that it was built with
    detail: >-
      This jar made the call that failed. Add those library versions to --extra-jars and set --user-jars-first to
      true. Or use a build of the jar that shades (bundles) its libraries.
