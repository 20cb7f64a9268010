clue: Their chief has not slept for nine days, and is running on nerves and cough mixture.
shows: Close to, [he] is swaying slightly.
condition: Impaired
