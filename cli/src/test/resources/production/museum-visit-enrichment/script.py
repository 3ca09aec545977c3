"""Builds the visit history that the development office uses."""
import logging
import sys

from awsglue.context import GlueContext
from awsglue.job import Job
from awsglue.utils import getResolvedOptions
from pyspark.context import SparkContext

import visit_steps
from lake_io import Lake

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
log = logging.getLogger("visits")


def build_programme(lake):
    slots = lake.read("slots").join(lake.read("exhibitions"), "exhibition_id")
    lake.write(slots.groupBy("title").count(), "exhibition_slots")


def build_visits(lake):
    visits = lake.read("admissions")
    visits = visit_steps.attach_gate(visits, lake.read("gates"))
    visits = visit_steps.attach_supporter(visits, lake.read("supporters"))
    visits = visit_steps.label_audience(visits)
    lake.write(visits, "visit_history")


def main():
    args = getResolvedOptions(sys.argv, ["JOB_NAME", "source", "target"])
    glue = GlueContext(SparkContext.getOrCreate())
    job = Job(glue)
    job.init(args["JOB_NAME"], args)
    lake = Lake(glue.spark_session, args["source"], args["target"])

    for build in (build_programme, build_visits):
        try:
            build(lake)
        except Exception as error:
            log.exception("%s failed", build.__name__)
            raise RuntimeError(f"step {build.__name__} failed") from error
    job.commit()


if __name__ == "__main__":
    main()
