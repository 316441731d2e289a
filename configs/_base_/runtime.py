# What every run shares: the runner, its hooks, and how a split is scored.
custom_imports = dict(imports=['mmyolo_litter'])
default_scope = 'mmyolo'
runner_type = 'LitterRunner'

work_dir = None  # by default a new folder in work_dirs
device = 'auto'
amp = 'auto'
compile = False  # True runs the network through torch.compile, with CUDA graphs on a GPU
cuda_graphs = True  # on one GPU, replay our networks' passes and save launching each kernel
randomness = dict(seed=0)
env_cfg = dict(cudnn_benchmark=True, mp_cfg=dict(mp_start_method='fork', opencv_num_threads=0))
tile = None  # the side, in pixels of the original, of tiles to use beside the whole photo
max_zoom = None  # the most that a photo is enlarged on its way to img_size

class_map = {}  # rules that rename, merge and drop classes, or a YAML file of them
data_weights = {}  # by the name of a joined set, how often its photos are drawn: by default 1
missing_labels = None  # background or skip, for photos without labels
split_seed = None  # decides the validation photos of a set that has none: by default 0
split = None  # what `test` scores: by default val
any_class = False  # score without regard to class

default_hooks = dict(
    checkpoint=dict(type='AtomicCheckpointHook', save_best='AP'),
    progress=dict(type='ProgressHook'),
    report=dict(type='ReportHook'),
)

val_cfg = dict(type='ScoringLoop', stage='val')
val_evaluator = dict(type='LitterMetric')
pad_and_pack = [
    dict(type='mmdet.Pad', size_divisor=32, pad_val=dict(img=(114, 114, 114))),
    dict(
        type='mmdet.PackDetInputs',
        meta_keys=('img_id', 'img_path', 'ori_shape', 'img_shape', 'scale_factor', 'pad_param'),
    ),
]
val_dataloader = dict(
    batch_size=8,
    sampler=dict(type='ShapeSampler'),
    batch_sampler=dict(type='ShapeBatchSampler'),
    dataset=dict(type='LitterDataset', test_mode=True, pipeline=pad_and_pack),
)

# Only mmdet.apis reads this, for a pipeline and a palette. A run sets the scale to its img_size.
test_dataloader = dict(
    dataset=dict(
        type='mmdet.CocoDataset',
        pipeline=[
            dict(type='LoadImageFromFile'),
            dict(type='YOLOv5KeepRatioResize', scale=(640, 640)),
            *pad_and_pack,
        ],
    )
)
del pad_and_pack
