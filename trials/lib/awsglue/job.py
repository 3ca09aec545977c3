class Job:
    """There are no bookmarks to keep."""

    def __init__(self, glue_context):
        pass

    def init(self, name, args=None):
        pass

    def commit(self):
        pass
