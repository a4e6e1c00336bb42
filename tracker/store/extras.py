from tracker.store.group_records import GroupRecords as Extras  # noqa: F401 (its released name)
