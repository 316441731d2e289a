# The Ghost paper's recipe without the three versions of each photo, which belong to Marine.
_base_ = 'ghost.py'

train_dataloader = dict(
    sampler=dict(versions=1),
    dataset=dict(pipeline=[dict(type='WarpedMosaic'), dict(type='ColourJitter')]),
)
