__all__ = ["ApplyMapping", "Coalesce", "DropFields", "Join", "RenameField", "Repartition", "SelectFields"]


class ApplyMapping:
    @staticmethod
    def apply(frame, mappings, case_sensitive=False, transformation_ctx=""):
        return frame.apply_mapping(mappings)


class Coalesce:
    @staticmethod
    def apply(frame, num_partitions, shuffle=False, transformation_ctx=""):
        return frame.coalesce(num_partitions, shuffle)


class DropFields:
    @staticmethod
    def apply(frame, paths, transformation_ctx=""):
        return frame.drop_fields(paths)


class Join:
    @staticmethod
    def apply(frame1, frame2, keys1, keys2, transformation_ctx=""):
        return frame1.join(keys1, keys2, frame2)


class RenameField:
    @staticmethod
    def apply(frame, old_name, new_name, transformation_ctx=""):
        return frame.rename_field(old_name, new_name)


class Repartition:
    @staticmethod
    def apply(frame, num_partitions, transformation_ctx=""):
        return frame.repartition(num_partitions)


class SelectFields:
    @staticmethod
    def apply(frame, paths, transformation_ctx=""):
        return frame.select_fields(paths)
