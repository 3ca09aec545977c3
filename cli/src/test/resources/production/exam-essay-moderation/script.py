"""Gives senior examiners each mark together with the essay that it was given for."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext
from pyspark.sql import functions as F

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("moderation")

args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
glue = GlueContext(SparkContext.getOrCreate())
spark = glue.spark_session
job = Job(glue)
job.init(args["JOB_NAME"], args)


def extract(table):
    return spark.read.parquet(f"{args['source']}/{table}")


def add_reference_data(marks):
    centres = F.broadcast(extract("centres"))
    markers = extract("markers")
    return marks.join(centres, "centre_id").join(markers, "marker_id", "left")


def add_essays(marks):
    # Lookups are broadcast, to keep the marks from being shuffled.
    essays = extract("scripts").select("script_id", "paper", "essay_text")
    return marks.join(F.broadcast(essays), "script_id", "left")


def flag_for_review(marks):
    borderline = F.col("score").between(18, 21)
    return marks.withColumn("needs_review", borderline | F.col("probationary"))


def load(frame, name):
    frame.write.mode("overwrite").parquet(f"{args['target']}/{name}")
    log.info("loaded %s", name)


try:
    marks = flag_for_review(add_reference_data(extract("marks")))
    log.info("%d marks need review", marks.where("needs_review").count())
    load(add_essays(marks), "moderation_pack")
    job.commit()
except Exception as error:
    log.error("the moderation pack was not built", exc_info=True)
    raise RuntimeError("moderation export failed") from error
