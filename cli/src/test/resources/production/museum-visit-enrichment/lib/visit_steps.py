"""Enrichment steps that the visitor jobs share."""
from pyspark.sql import functions as F


def attach_gate(visits, gates):
    return visits.join(F.broadcast(gates), "gate_id", "left")


def attach_supporter(visits, supporters):
    details = supporters.select("supporter_id", "tier", "contact_ref")
    return visits.join(details, "supporter_id", "left")


def label_audience(visits):
    return visits.withColumn("audience", F.when(F.col("tier").isNull(), "public").otherwise("supporter"))
