from pyspark.sql import DataFrame
from pyspark.sql import functions as F


def _listed(paths):
    return [paths] if isinstance(paths, str) else list(paths)


class DynamicFrame:
    """Some of the methods of Glue's, and no others: there is no cache, hint or localCheckpoint."""

    def __init__(self, jdf, glue_ctx, name=""):
        self._jdf = jdf
        self.glue_ctx = glue_ctx
        self.name = name

    @classmethod
    def fromDF(cls, dataframe, glue_ctx, name=""):
        return cls(glue_ctx._sc._jvm.com.amazonaws.services.glue.DynamicFrame.apply(dataframe._jdf), glue_ctx, name)

    def toDF(self):
        return DataFrame(self._jdf.toDF(), self.glue_ctx.spark_session)

    def count(self):
        return self._jdf.count()

    def getNumPartitions(self):
        return self._jdf.getNumPartitions()

    def repartition(self, num_partitions, transformation_ctx=""):
        return self._of_records(self._jdf.repartition(num_partitions))

    def coalesce(self, num_partitions, shuffle=False, transformation_ctx=""):
        return self._of_records(self._jdf.coalesce(num_partitions, shuffle))

    def join(self, paths1, paths2, frame2, transformation_ctx=""):
        return self._of_records(self._jdf.join(_listed(paths1), _listed(paths2), frame2._jdf))

    def union(self, other_frame, transformation_ctx=""):
        return self._of_rows(self.toDF().unionByName(other_frame.toDF(), allowMissingColumns=True))

    def apply_mapping(self, mappings, case_sensitive=False, transformation_ctx=""):
        columns = [F.col(source).cast(kind).alias(target) for source, _, target, kind in mappings]
        return self._of_rows(self.toDF().select(columns))

    def drop_fields(self, paths, transformation_ctx=""):
        return self._of_rows(self.toDF().drop(*_listed(paths)))

    def select_fields(self, paths, transformation_ctx=""):
        return self._of_rows(self.toDF().select(_listed(paths)))

    def rename_field(self, oldName, newName, transformation_ctx=""):
        return self._of_rows(self.toDF().withColumnRenamed(oldName, newName))

    def _of_records(self, jdf):
        return DynamicFrame(jdf, self.glue_ctx, self.name)

    def _of_rows(self, dataframe):
        return DynamicFrame.fromDF(dataframe, self.glue_ctx, self.name)
