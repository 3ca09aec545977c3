# What a run's Data Quality results say.

none-failed: No rule failed in the Data Quality results that were read, so a different check probably ended the run.
failed: '{broken} of {all} Data Quality rule{?s{several}}{? in {evaluation}} failed: {rules}.{ended| They may not be what ended the run.}'
rule: '{rule}{? ({metric} was {value})}{? (could not be evaluated){unevaluated}}'
more: and {more} more

fixes:
  broken:
    title: Find out why the data breaks {rule}
    detail: 'The run''s "Data quality" tab has each rule''s message, which is left out here since it can quote the data. Fix the input, or the step that damages it. The job worked as designed. Change a rule only if its owner agrees that the data is right.'
  unevaluated:
    title: Find out why {rule} could not be evaluated
    detail: The run's "Data quality" tab has the reason. Check that the input still has the rule's column, with the same type.
