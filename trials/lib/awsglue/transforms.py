from pyspark.sql import functions as F

from awsglue.dynamicframe import DynamicFrame

__all__ = ["ApplyMapping", "DropFields", "Join", "RenameField", "SelectFields"]


class ApplyMapping:
    @staticmethod
    def apply(frame, mappings, transformation_ctx=""):
        columns = [F.col(source).cast(kind).alias(target) for source, _, target, kind in mappings]
        return DynamicFrame(frame.toDF().select(columns), frame.glue_ctx, transformation_ctx)


class DropFields:
    @staticmethod
    def apply(frame, paths, transformation_ctx=""):
        return DynamicFrame(frame.toDF().drop(*paths), frame.glue_ctx, transformation_ctx)


class Join:
    @staticmethod
    def apply(frame1, frame2, keys1, keys2, transformation_ctx=""):
        left, right = frame1.toDF(), frame2.toDF()
        condition = [left[key1] == right[key2] for key1, key2 in zip(keys1, keys2)]
        return DynamicFrame(left.join(right, condition), frame1.glue_ctx, transformation_ctx)


class RenameField:
    @staticmethod
    def apply(frame, old_name, new_name, transformation_ctx=""):
        return DynamicFrame(frame.toDF().withColumnRenamed(old_name, new_name), frame.glue_ctx, transformation_ctx)


class SelectFields:
    @staticmethod
    def apply(frame, paths, transformation_ctx=""):
        return DynamicFrame(frame.toDF().select(paths), frame.glue_ctx, transformation_ctx)
