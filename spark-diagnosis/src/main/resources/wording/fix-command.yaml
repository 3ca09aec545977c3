# What `glue-triage fix` says beside a patch, or in place of one.
taken-as-run: the run's own script could not be read, so {file} is taken to be the one that ran
patched-already: "{file} has this patch already"
changed: "{file} has changed: it is not the script that ran, so it is left as it is"
written: "{title}: written to {file}. Upload it to the job's script location."
no-patch:
  healthy: "no patch: the run did not fail"
  unread: "no patch: the script could not be read; give it with --script"
  edited: "no patch: the script has changed since the run began"
  unknown: "no patch: no change to the script is known that mends this failure and keeps its output{?. Instead: {first}}"
