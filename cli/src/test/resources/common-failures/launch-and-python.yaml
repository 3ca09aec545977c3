- message: 'GlueArgumentError: the following arguments are required: --run_date'
  kind: config.job
  fix: Pass --run_date to the job.
  says: '--run_date'
  from: awsglue
