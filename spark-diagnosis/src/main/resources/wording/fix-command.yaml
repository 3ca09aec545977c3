# What `glue-triage fix` says beside a patch, or in place of one.
taken-as-run: the script that ran could not be read, so {file} is used in its place
saved-later: the script in S3 was saved after the run began, and this patch is for that newer script
patched-already: "{file} has this patch already"
changed: "{file} has changed in the lines that the patch needs, so the file is left as it is"
two-places: "the patch fits {file} in more than one place, so the file is left as it is"
unsafe: "{file} has changed, and with those changes the patch may not fit or may alter the output, so the file is left as it is"
invisible: "{file} has an invisible character near the change, so it is left as it is; make the change by hand"
elsewhere: "the patch changes another file, {file}; to write it, give that file with --script"
not-found: "the patch changes {name}, which is not in {folder}; give your copy of that file with --script"
several: "the patch changes {name}, and more than one file has that name: {files}; give one with --script"
no-context: the lines around the change are left out, since one holds a secret; use --write, or git apply --unidiff-zero
written: "{title}: written to {file}. Deploy it before you rerun the job."
no-patch:
  healthy: "no patch: the run did not fail"
  unread: "no patch: the script could not be read; give it with --script"
  another: "no patch: this script is not the one that ran, since the traceback shows other lines; give the version that ran with --script"
  unknown: "no patch: no known change to the script fixes this failure and keeps the output the same{?. Instead: {first}}"
suggested:
  title: The model's patch
  needed: "a model's patch is not tested, so fix uses one only with --suggested"
  none: "--suggested needs a model's answer; give it with --reply FILE, or use --ask"
  not-stored: "no suggestion for this run could be read from the stack GlueTriage in this account and Region; use --ask, or --reply FILE"
  no-patch: "no patch: the suggestion has none"
  unfit: "your copy of the code has changed, and the model's patch is not used for it{?, because {because}}"
  confirm: "No one has tested this patch. Read it, then run the job with it, into a test target if you can. To confirm it, compare that run with an earlier success, and check the records written: glue-triage compare --job NAME OLD_RUN NEW_RUN"
