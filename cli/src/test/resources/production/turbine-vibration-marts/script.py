"""Refreshes the three vibration marts behind the turbine health dashboard."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark import StorageLevel
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("vibration")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)


def read(name):
    return spark.read.parquet(f"{args['source']}/{name}")


def daily_levels(samples):
    return samples.groupBy("turbine_id", "sampled_on").agg(F.max("rms_microns").alias("peak_microns"))


def site_alarms(samples):
    return samples.where("alarm").groupBy("site_id").count()


def alarm_spectra(samples):
    return samples.where("alarm").select("sample_id", "turbine_id", "spectrum")


MARTS = {"turbine_daily": daily_levels, "site_alarms": site_alarms, "alarm_spectra": alarm_spectra}


def main():
    fleet = read("turbines").join(read("limits"), "model").cache()
    log.info("%d turbines in the fleet", fleet.count())

    samples = read("samples").join(fleet, "turbine_id")
    samples = samples.withColumn("alarm", F.col("rms_microns") > F.col("alarm_microns"))
    samples.persist(StorageLevel.MEMORY_AND_DISK)

    for name, build in MARTS.items():
        log.info("refreshing %s", name)
        build(samples).write.mode("overwrite").parquet(f"{args['target']}/{name}")
    job.commit()


try:
    main()
except Exception as exc:
    log.critical("refresh abandoned: %s", str(exc)[:300])
    sys.exit(1)
