-- The identifiers and bounds of every stay of the databases in this build.
{{ of_each_source('study_times') }}
