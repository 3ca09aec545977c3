from datetime import timedelta

from awsglue import DynamicFrame


def publish(glue, frame, path):
    records = DynamicFrame.fromDF(frame, glue, "totals")
    glue.write_dynamic_frame.from_options(records, "s3", {"path": path, "partitionKeys": ["day"]}, "csv")


def run(glue, sales, day, last, path):
    while day < last:
        totals = sales.where(sales.day == day).groupBy("day", "till").sum("pence")
        publish(glue, totals, path)
        day += timedelta(days=1)
