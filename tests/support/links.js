// A link of every released version of the format. None of these may ever be changed or removed.
export const releasedLinks = [
  {
    // Warehouse "Bridges" on layer 20, with a state of layer 10 on (5, 4) selected.
    version: 1,
    fragment:
      'v=1&s=eJxVjTEPgyAQhf-KuZkQFQfD3s3JxI2FmGtrQsEA1lbjf--dTgWS9929d8cOGT8ZNLRFW1TGKylrKeXN-EbyUcp4Vq5OYvefWFVzUc3Jc8uJxpcFXeNBwLxsm0P6abURn2FJSM3RkuhKgLNfjKDrUkAOwVFs8mnGMXMIHTV2iGEF3VDNvjoEpGwzXs7CAH3fD_S6bqCxV3hjouUlJeeICX2e_AP03bqExw8s90ch',
    output: '34',
    layer: 20,
    state: 'State on (5, 4), layer 10',
  },
  {
    // A grid with eight moves and its start set on (3, 1), with the state on (3, 3) selected.
    version: 2,
    fragment:
      'v=2&s=eJxlTbsOwjAM_JfrGlnQCeUzCmOXKJiqUkiqxOXRqv-OUyQWFvtO91oh_BJYnImaPlJDpJfo0kcYTPOyBFZ1yONV-f7siiIuSwU5PWFbA58C7GEzuKcHFw2coMS7ouGjQXBvzrtRUnVijGViL1rpOYS_plbDuiH8VeYK0HX49VfDlLlwlDEOsDcXCm8f5b8_nQ',
    output: '3',
    layer: 2,
    state: 'State on (3, 3), layer 2',
  },
];
