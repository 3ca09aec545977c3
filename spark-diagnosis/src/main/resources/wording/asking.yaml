# What is said about asking a model, and in the message that carries its suggestion.
message:
  title: "{who}: {title}"
  not-shown: The model gave a patch, which cannot be shown here whole.
  apply: "This command prints the patch. Add --script PATH --write to apply it to your copy:"
# Why there is no suggestion.
failed:
  cut: "its reply did not end normally ({reason|no reason given})"
  limit: "the daily limit of {count} questions was reached"
  tries: the request was tried too many times
command:
  both: "--ask and --reply both give a model's answer, so use one"
  no-model: "--ask needs model: in glue-triage.yaml; see docs/guides/suggestions.md"
  one-run: "--ask is about one run, so give one recording"
  asking: "Asking {model}"
  failed: "no suggestion from {model}: {reason}"
  not-sent: "the suggestion was not sent: it follows only a failure's own alert, and never goes to a pager"
doctor:
  question: Reply with the one word OK.
  answered: "It answered. The function asks at most {count} times a day."
  not-quoted: "It is never asked, since the settings have quoteLogs: false."
  failed: No suggestion would come
  advice: "{detail} Check that the account has access to the model in this Region. Many models need an inference profile's id, such as us.… or eu.…, in place of their own."
