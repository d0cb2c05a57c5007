memory: T1
