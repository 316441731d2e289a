# litter_n on the sets that scripts/open_litter/build.py makes. See docs/model-card.md.
_base_ = 'litter_n.py'

data_weights = {
    'marine': 2,
    'floating': 0.7,
    'uavvaste': 0.8,
    'taco': 1.6,
    'beach': 3,
    'lawns': 0.6,
    'lake': 3,
    'brown-river': 0.7,
    'building-site': 6,
    'pasted': 0.12,
}
data_root = [f'data/open-litter/{name}' for name in data_weights]
data_hint = 'Build it with: python scripts/open_litter/build.py data/open-litter'
data_credits = {
    'marine': 'Marine Debris, Roboflow Universe, CC BY 4.0',
    'floating': 'Floating, Roboflow Universe, CC BY 4.0',
    'uavvaste': 'UAVVaste, Kraft et al. 2021, CC BY 4.0',
    'taco': 'TACO, Proenca and Simoes 2020, CC BY 4.0',
    'beach': 'Beach close-ups, okinawa-ai-beach-robot, MIT',
    'lawns': 'Lawns, ColinFangshu, CC BY 4.0',
    'lake': 'Lake, nakabeppu, MIT',
    'brown-river': 'Porong river, awwaliahus, CC BY 4.0',
    'building-site': 'Caliterra, OpenDroneMap, CC0',
    'pasted': 'Synthetic scenes made from those sets',
}

class_map = dict(
    rename=dict(unknow='other'),
    sets={
        'floating': dict(rename={'Bottle': 'plastic bottle', 'Can': 'can'}),
        'uavvaste': dict(unknown='all'),
        'taco': dict(
            rename={
                **dict.fromkeys(['Drink can', 'Other can'], 'can'),
                'Styrofoam piece': 'foam',
                **dict.fromkeys(['Clear plastic bottle', 'Other plastic bottle'], 'plastic bottle'),
                **dict.fromkeys(
                    [
                        'Crisp packet',
                        'Garbage bag',
                        'Other plastic',
                        'Other plastic wrapper',
                        'Plastic bag wrapper',
                        'Plastic film',
                        'Single-use carrier bag',
                    ],
                    'plastic',
                ),
                **dict.fromkeys(
                    ['Broken glass', 'Cigarette', 'Food waste', 'Other Carton', 'Paper bag'],
                    'other',
                ),
            },
            unknown='all',
        ),
        'beach': dict(unknown=['trash'], drop='all'),
        'lawns': dict(
            rename={
                'bottle': 'plastic bottle',
                'drink-cans': 'can',
                'styrofoam': 'foam',
                'wrappers': 'plastic',
            },
            unknown='all',
        ),
        'lake': dict(drop='all'),
        'brown-river': dict(drop='all'),
        'building-site': dict(drop='all'),
        'pasted': dict(unknown=['litter']),
    },
)

img_size, max_zoom = 1280, 1
model = dict(bbox_head=dict(type='ObjectnessHead', loss_cls=dict(loss_weight=1.0)))
train_cfg = dict(max_epochs=36, val_interval=36)
train_dataloader = dict(batch_size=16)
optim_wrapper = dict(paramwise_cfg=dict(lr_mult=dict(backbone=0.3)))
_base_.train_dataloader.dataset.pipeline[0].update(
    size=768,
    patches=(128, 256, 384, 1536),
    background=0.35,
    scale=(0.45, 2),
    stretch=0.4,
    least=12,
    largest=0.55,
    visible=0.35,
)
_base_.train_dataloader.dataset.pipeline.append(dict(type='CameraFaults'))
