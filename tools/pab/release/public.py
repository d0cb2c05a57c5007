from pab.tasks import task_ids, task_versions


def public_canaries() -> dict[str, str]:
    """The canary of each public split, with that corpus's name. Builds nothing."""
    from pab.harvest.corpus import task_manifest

    tasks = [task for task_id in task_ids() for task in task_versions(task_id)]
    return {
        task_manifest(task, split)["canary"]: task.label(split) for task in tasks for split in task.splits
    }
