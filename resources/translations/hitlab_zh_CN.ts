<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>hitlab</name>
    <message>
        <source>%1: the boxes do not overlap, so the mask is one transparent pixel</source>
        <translation>%1：包围盒不重叠，因此遮罩只有一个透明像素</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1   %2   overlap %3   contact %4

</source>
        <translation>%1   %2   重叠 %3   接触 %4

</translation>
    </message>
    <message>
        <source>HIT</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>MISS</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Test two posed sprites with every collision method</source>
        <translation>用所有碰撞检测方法检测两个摆好位姿的精灵</translation>
    </message>
    <message>
        <source>Run only this method; may be repeated</source>
        <translation>只运行此方法；可重复指定</translation>
    </message>
    <message>
        <source>Draw both sprites, their boxes and the colliding pixels</source>
        <translation>绘制两个精灵、其包围盒及碰撞像素</translation>
    </message>
    <message>
        <source>Write the colliding pixels over the overlap rectangle, as mask-png</source>
        <translation>将重叠矩形内的碰撞像素写为 mask-png</translation>
    </message>
    <message>
        <source>Print one JSON object in place of the table</source>
        <translation>输出一个 JSON 对象，代替表格</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Hitlab, a sprite collision editor.

Usage: hitlab [FILES]            open the editor
       hitlab COMMAND [FLAGS]    run a command; no display is needed
       hitlab COMMAND --help     show its flags
       hitlab --version

Commands:
%1
Exit code 0: it ran, hit or miss alike. 1: a check or an engine limit failed. 2: bad usage or input.
</source>
        <translation>Hitlab，精灵碰撞编辑器。

用法：hitlab [FILES]            打开编辑器
      hitlab COMMAND [FLAGS]    运行命令，无需显示器
      hitlab COMMAND --help     显示命令的参数
      hitlab --version

命令：
%1
退出码 0：已运行，无论是否命中。1：检查未通过或超出引擎限制。2：用法或输入有误。
</translation>
    </message>
    <message>
        <source>Usage: hitlab %1 [FLAGS]
%2

Flags:
%3</source>
        <translation>用法：hitlab %1 [FLAGS]
%2

参数：
%3</translation>
    </message>
    <message>
        <source>see &apos;hitlab %1 --help&apos;</source>
        <translation>参见“hitlab %1 --help”</translation>
    </message>
    <message>
        <source>%1 has no flag --%2; %3</source>
        <translation>%1 没有参数 --%2；%3</translation>
    </message>
    <message>
        <source>--%1 is given more than once</source>
        <translation>--%1 指定了多次</translation>
    </message>
    <message>
        <source>--%1 needs a value, %2</source>
        <translation>--%1 需要一个值：%2</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>0 个文件</translation>
    </message>
    <message>
        <source>%1 takes %2, but got %3; %4</source>
        <translation>%1 需要 %2，实际为 %3；%4</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 is not a flag of the editor, and a command must come first; see &apos;hitlab --help&apos;</source>
        <translation>%1 不是编辑器的参数，且命令必须写在最前面；参见“hitlab --help”</translation>
    </message>
    <message>
        <source>there is no command or file &apos;%1&apos;; see &apos;hitlab --help&apos;</source>
        <translation>没有名为“%1”的命令或文件；参见“hitlab --help”</translation>
    </message>
    <message>
        <source>hitlab: warning: %1
</source>
        <translation>hitlab：警告：%1
</translation>
    </message>
    <message>
        <source>hitlab: note: %1
</source>
        <translation>hitlab：提示：%1
</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>export needs --%1; see &apos;hitlab export --help&apos;</source>
        <translation>export 需要 --%1；参见“hitlab export --help”</translation>
    </message>
    <message>
        <source>--%1 does not apply to the format %2</source>
        <translation>--%1 不适用于格式 %2</translation>
    </message>
    <message>
        <source>it remembers no export, so export needs --format and --output</source>
        <translation>项目中没有保存导出设置，因此 export 需要 --format 和 --output</translation>
    </message>
    <message>
        <source>its export &apos;%1&apos; runs a script. If you trust that, add --script %2</source>
        <translation>导出“%1”会运行脚本。若信任该脚本，请加上 --script %2</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation>%1（用于 %2）</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（默认：%2）</translation>
    </message>
    <message>
        <source>nothing was written</source>
        <translation>未写入任何内容</translation>
    </message>
    <message>
        <source>Write masks or shapes for a game engine, from images, atlases, folders or projects</source>
        <translation>从图像、图集、文件夹或项目为游戏引擎导出遮罩或形状</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>可选值：%1</translation>
    </message>
    <message>
        <source>The folder to write into; it is created if need be</source>
        <translation>输出文件夹；不存在则创建</translation>
    </message>
    <message>
        <source>Put all inputs into one file, each under its name</source>
        <translation>将所有输入按各自的名称写入一个文件</translation>
    </message>
    <message>
        <source>Export it rotated, scaled or flipped</source>
        <translation>旋转、缩放或翻转后导出</translation>
    </message>
    <message>
        <source>there is no image or atlas in this folder</source>
        <translation>此文件夹中没有图像或图集</translation>
    </message>
    <message>
        <source>%1: the fit flags do not apply to %2, which has hitboxes</source>
        <translation>%1：%2 已有碰撞框，拟合参数对其不适用</translation>
    </message>
    <message>
        <source>give --frame or --tag, not both</source>
        <translation>--frame 和 --tag 只能指定一个</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Fitting hitboxes</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Fit hitboxes to each frame, and say how good they are</source>
        <translation>为每一帧拟合碰撞框，并报告拟合质量</translation>
    </message>
    <message>
        <source>Fit only this frame, counted from 0</source>
        <translation>只拟合此帧，从 0 起计</translation>
    </message>
    <message>
        <source>Fit the union of this animation&apos;s frames</source>
        <translation>拟合此动画各帧的并集</translation>
    </message>
    <message>
        <source>Fit the union of all frames</source>
        <translation>拟合所有帧的并集</translation>
    </message>
    <message>
        <source>The type of the saved hitboxes (default body)</source>
        <translation>所保存碰撞框的类型（默认 body）</translation>
    </message>
    <message>
        <source>Draw the shapes with their missed and extra pixels</source>
        <translation>绘制形状及其遗漏和多余的像素</translation>
    </message>
    <message>
        <source>At most this many, for all rings of a frame together</source>
        <translation>一帧中所有环的顶点总数上限</translation>
    </message>
    <message>
        <source>Stay this near to the pixel outline; 0 is the outline itself</source>
        <translation>与像素轮廓的最大偏差；0 表示完全沿着轮廓</translation>
    </message>
    <message>
        <source>Never cut off any part of a solid pixel</source>
        <translation>不切掉实心像素的任何部分</translation>
    </message>
    <message>
        <source>the shapes are %1</source>
        <translation>可用的形状有 %1</translation>
    </message>
    <message>
        <source>expected a number of pixels, 0 or more</source>
        <translation>应为不小于 0 的像素数</translation>
    </message>
    <message>
        <source>name the project alone, without #NAME</source>
        <translation>请只写项目名，不要带 #NAME</translation>
    </message>
    <message>
        <source>%1: saved as &apos;%2&apos;, because &apos;%3&apos; there has other art or import settings</source>
        <translation>%1：已保存为“%2”，因为其中的“%3”使用了不同的素材或导入设置</translation>
    </message>
    <message>
        <source>%1: the fit has no shape left for these hitboxes of the type &apos;%2&apos;, and removes them: %3</source>
        <translation>%1：拟合出的形状不够分配，已移除以下“%2”类型的碰撞框：%3</translation>
    </message>
    <message>
        <source>frame %1 of %2 has no hitbox or point</source>
        <translation>%2 的第 %1 帧没有碰撞框或点</translation>
    </message>
    <message>
        <source>frame %1 of %2 has only %3</source>
        <translation>%2 的第 %1 帧只有 %3</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Keyframe</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>this is not a project; &apos;hitlab fit --save&apos; makes one</source>
        <translation>这不是项目；可用“hitlab fit --save”创建</translation>
    </message>
    <message>
        <source>follow needs --%1; see &apos;hitlab follow --help&apos;</source>
        <translation>follow 需要 --%1；参见“hitlab follow --help”</translation>
    </message>
    <message>
        <source>Following the art</source>
        <translation>正在跟踪</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may be misplaced on these frames: %3. Correct it there, and run follow again</source>
        <translation>%1：“%2”在以下帧上的位置可能不准：%3。请在这些帧上修正，再重新运行 follow</translation>
    </message>
    <message>
        <source>Make a hitbox or point follow the art from frame to frame, and save</source>
        <translation>让碰撞框或点逐帧跟踪画面，并保存</translation>
    </message>
    <message>
        <source>The hitbox or point</source>
        <translation>碰撞框或点</translation>
    </message>
    <message>
        <source>The frame that has it in the right place, counted from 0</source>
        <translation>碰撞框或点位置正确的那一帧，从 0 起计</translation>
    </message>
    <message>
        <source>Only through this animation</source>
        <translation>只在此动画中跟踪</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心点</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Box of the solid pixels</source>
        <translation>实心像素的包围盒</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末帧</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The file declares no animations, so its numbered frames are listed as such.</source>
        <translation>文件未定义动画，因此把带编号的帧列为动画。</translation>
    </message>
    <message>
        <source>List a file&apos;s frames and animations</source>
        <translation>列出文件的帧和动画</translation>
    </message>
    <message>
        <source>frame of %1</source>
        <translation>%1 的帧</translation>
    </message>
    <message>
        <source>%1 has no frame named &apos;%2&apos;; &apos;hitlab info&apos; lists them</source>
        <translation>%1 没有名为“%2”的帧；可用“hitlab info”列出各帧</translation>
    </message>
    <message>
        <source>flip is h, v, hv or none, not &apos;%1&apos;</source>
        <translation>flip 应为 h、v、hv 或 none，而不是“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not key=value with one of the keys %2</source>
        <translation>“%1”不是 key=value 形式，或其键不在 %2 之中</translation>
    </message>
    <message>
        <source>%1 is given more than once</source>
        <translation>%1 指定了多次</translation>
    </message>
    <message>
        <source>give frame or frame-name, not both</source>
        <translation>frame 和 frame-name 只能指定一个</translation>
    </message>
    <message>
        <source>expected one number or X,Y, such as 2 or 0,2</source>
        <translation>应为一个数或 X,Y，如 2 或 0,2</translation>
    </message>
    <message>
        <source>--margin and --spacing need --grid</source>
        <translation>--margin 和 --spacing 需要 --grid</translation>
    </message>
    <message>
        <source>give --grid or --islands, not both</source>
        <translation>--grid 和 --islands 只能指定一个</translation>
    </message>
    <message>
        <source>expected WxH, such as 32x32, with sides from 1 to %1</source>
        <translation>应为 WxH，如 32x32，边长为 1 到 %1</translation>
    </message>
    <message>
        <source>%1: it has no transparency, so every pixel is solid; its likely colour key is %2</source>
        <translation>%1：没有透明区域，因此所有像素都是实心的；色键可能是 %2</translation>
    </message>
    <message>
        <source>%1: its background is uneven, as in a JPEG, so an exact key leaves some of it solid; add --key-tolerance %2</source>
        <translation>%1：背景不均匀（如 JPEG），精确色键会残留部分实心背景；请加上 --key-tolerance %2</translation>
    </message>
    <message>
        <source>A pixel is solid from this alpha up, 1 to 255 (default 1)</source>
        <translation>Alpha 达到此值的像素为实心，1 到 255（默认 1）</translation>
    </message>
    <message>
        <source>Make this colour transparent, such as &apos;#ff00ff&apos;</source>
        <translation>将此颜色设为透明，如 &apos;#ff00ff&apos;</translation>
    </message>
    <message>
        <source>Also colours within N of the key in every channel, 0 to 255</source>
        <translation>各通道与色键相差不超过 N 的颜色也设为透明，0 到 255</translation>
    </message>
    <message>
        <source>Slice a sheet into cells of this size</source>
        <translation>按此单元格尺寸切分精灵表</translation>
    </message>
    <message>
        <source>Pixels before the grid&apos;s first cell; one number means both</source>
        <translation>网格首个单元格之前的像素数；一个数表示两个方向相同</translation>
    </message>
    <message>
        <source>Pixels between the grid&apos;s cells; one number means both</source>
        <translation>网格单元格之间的像素数；一个数表示两个方向相同</translation>
    </message>
    <message>
        <source>Slice a sheet into one frame for each island of pixels</source>
        <translation>切分精灵表，每个连通区域为一帧</translation>
    </message>
    <message>
        <source>Make the picture of only this layer or group; repeatable</source>
        <translation>只用此图层或组生成画面；可重复指定</translation>
    </message>
    <message>
        <source>Leave this layer or group out of the picture; repeatable</source>
        <translation>从画面中排除此图层或组；可重复指定</translation>
    </message>
    <message>
        <source>Open a Tiled map as one frame, with its tiles&apos; shapes merged into outlines</source>
        <translation>将 Tiled 地图作为一帧打开，并把图块的形状合并为轮廓</translation>
    </message>
    <message>
        <source>--key-tolerance needs --key</source>
        <translation>--key-tolerance 需要 --key</translation>
    </message>
    <message>
        <source>%1 has no tags</source>
        <translation>%1 没有标签</translation>
    </message>
    <message>
        <source>the tags of %1 are %2</source>
        <translation>%1 的标签有 %2</translation>
    </message>
    <message>
        <source>POSE is key=value,... with the keys x, y, angle (degrees, clockwise), scale, scale-x, scale-y,
flip (h, v or hv), pivot-x, pivot-y, and frame (from 0) or frame-name.
Example: x=12,y=-3.5,angle=30,flip=h
</source>
        <translation>POSE 的形式为 key=value,...，可用的键有 x、y、angle（度，顺时针）、scale、scale-x、scale-y、
flip（h、v 或 hv）、pivot-x、pivot-y，以及 frame（从 0 起计）或 frame-name。
示例：x=12,y=-3.5,angle=30,flip=h
</translation>
    </message>
    <message>
        <source>this would overwrite an input, a project or its art</source>
        <translation>这会覆盖输入文件、项目或其素材</translation>
    </message>
    <message>
        <source>the worst is %1 px, with --b x=%2,y=%3</source>
        <translation>最大偏差为 %1 px，出现在 --b x=%2,y=%3</translation>
    </message>
    <message>
        <source>%1 against exact, in whole-pixel offsets of B

</source>
        <translation>%1 与 exact 对比，按 B 的整像素偏移统计

</translation>
    </message>
    <message>
        <source>Colliding</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>False misses</source>
        <translation>漏报</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>正在生成接触图</translation>
    </message>
    <message>
        <source>%1 moving round %2: %3 against exact pixels</source>
        <translation>%1 绕 %2 移动：%3 与精确像素对比</translation>
    </message>
    <message>
        <source>Find every offset of B at which a method is wrong</source>
        <translation>找出 B 在哪些偏移处会使某种方法判错</translation>
    </message>
    <message>
        <source>Default: hitboxes if both frames have some, else hit-test-object</source>
        <translation>默认：两帧都有碰撞框时为 hitboxes，否则为 hit-test-object</translation>
    </message>
    <message>
        <source>Draw the map</source>
        <translation>绘制接触图</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>List the collision methods and their options</source>
        <translation>列出碰撞检测方法及其选项</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>%1: it has no hitbox on this frame, so nothing can land on it</source>
        <translation>%1：此帧没有碰撞框，因此无法被击中</translation>
    </message>
    <message>
        <source>%1: these are ticks at %2 a second; for the project&apos;s own rate give --fps %3</source>
        <translation>%1：以下按每秒 %2 个逻辑帧计算；要使用项目自身的帧率，请指定 --fps %3</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>招式</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>后摇</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>最远</translation>
    </message>
    <message>
        <source>
Ticks at %1 a second. Distances are B.x - A.x, in pixels.
</source>
        <translation>
每秒 %1 个逻辑帧。距离为 B.x - A.x，单位为像素。
</translation>
    </message>
    <message>
        <source>Give the frame data of A&apos;s attacks, and the distances at which they land on B</source>
        <translation>给出 A 各攻击的帧数据，以及能击中 B 的距离</translation>
    </message>
    <message>
        <source>Ticks a second (default 60)</source>
        <translation>每秒逻辑帧数（默认 60）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>expected ID.OPTION=V, such as tink.accuracy=2</source>
        <translation>应为 ID.OPTION=V，如 tink.accuracy=2</translation>
    </message>
    <message>
        <source>The pose of A</source>
        <translation>A 的位姿</translation>
    </message>
    <message>
        <source>The pose of B</source>
        <translation>B 的位姿</translation>
    </message>
    <message>
        <source>Set a method&apos;s option; may be repeated</source>
        <translation>设置方法的选项；可重复指定</translation>
    </message>
    <message>
        <source>%1: --%2 does not apply to it, as a project has its own import settings</source>
        <translation>%1：项目有自己的导入设置，--%2 对其不适用</translation>
    </message>
    <message>
        <source>it has no sprite &apos;%1&apos;</source>
        <translation>其中没有精灵“%1”</translation>
    </message>
    <message>
        <source>name one of its sprites, as in P.hitlab#NAME</source>
        <translation>请指定其中一个精灵，如 P.hitlab#NAME</translation>
    </message>
    <message>
        <source>%1; its sprites are: %2</source>
        <translation>%1；现有精灵：%2</translation>
    </message>
    <message>
        <source>%1, frame %2: %3</source>
        <translation>%1，第 %2 帧：%3</translation>
    </message>
    <message>
        <source>%1 has no hitboxes</source>
        <translation>%1 没有碰撞框</translation>
    </message>
    <message>
        <source>Show which frames of two animations collide, by pixels and by hitboxes</source>
        <translation>按像素和碰撞框显示两个动画的哪些帧发生碰撞</translation>
    </message>
    <message>
        <source>Only this animation of A</source>
        <translation>只用 A 的此动画</translation>
    </message>
    <message>
        <source>Only this animation of B</source>
        <translation>只用 B 的此动画</translation>
    </message>
    <message>
        <source>Nothing needs review.
</source>
        <translation>没有需要复核的内容。
</translation>
    </message>
    <message>
        <source>%1: review these in the editor, or take them as they are with --accept</source>
        <translation>%1：请在编辑器中复核，或用 --accept 原样接受</translation>
    </message>
    <message>
        <source>Accept all of it, and save the project</source>
        <translation>全部接受并保存项目</translation>
    </message>
    <message>
        <source>sweep needs --to X,Y; see &apos;hitlab sweep --help&apos;</source>
        <translation>sweep 需要 --to X,Y；参见“hitlab sweep --help”</translation>
    </message>
    <message>
        <source>expected two finite numbers, such as 120,-8</source>
        <translation>应为两个有限的数，如 120,-8</translation>
    </message>
    <message>
        <source>Move B along a line, and see whether its ticks jump over a contact</source>
        <translation>沿直线移动 B，查看它是否会在两个逻辑帧之间穿过对方</translation>
    </message>
    <message>
        <source>Where B&apos;s position ends</source>
        <translation>B 的终点位置</translation>
    </message>
    <message>
        <source>How far B moves in a tick (default 1)</source>
        <translation>B 每逻辑帧移动的距离（默认 1）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>“%1”不是有限的数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from %2 to %3</source>
        <translation>“%1”不是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>%1: it has no checks; add some in the editor with Analyse &gt; Save This Pose as a Check</source>
        <translation>%1：没有检查项；请在编辑器中用“分析 &gt; 将此位姿保存为检查项”添加</translation>
    </message>
    <message>
        <source>pass  %1
</source>
        <translation>通过  %1
</translation>
    </message>
    <message>
        <source>FAIL  %1
</source>
        <translation>失败  %1
</translation>
    </message>
    <message>
        <source>%1: %2 of %3 checks failed</source>
        <translation>%1：%3 个检查项中有 %2 个未通过</translation>
    </message>
    <message>
        <source>Run a project&apos;s saved checks; exit 1 when one fails</source>
        <translation>运行项目中保存的检查项；有未通过的则退出码为 1</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>将结果写为 JUnit XML</translation>
    </message>
    <message>
        <source>&amp;Person</source>
        <translation>人物(&amp;P)</translation>
    </message>
    <message>
        <source>Falling &amp;Block</source>
        <translation>落块(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Ring</source>
        <translation>圆环(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;hip with a Glow</source>
        <translation>带光晕的飞船(&amp;H)</translation>
    </message>
    <message>
        <source>Thin &amp;Sword</source>
        <translation>细剑(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fighter (Sprite Sheet Only)</source>
        <translation>格斗角色（普通精灵表）(&amp;F)</translation>
    </message>
    <message>
        <source>R&amp;obot (Sprite Sheet Only)</source>
        <translation>机器人（普通精灵表）(&amp;O)</translation>
    </message>
    <message>
        <source>Draw &amp;Sweep Path</source>
        <translation>扫掠路径(&amp;S)</translation>
    </message>
    <message>
        <source>Contact &amp;Map</source>
        <translation>接触图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sweep Test for Tunnelling</source>
        <translation>隧穿扫掠检测(&amp;S)</translation>
    </message>
    <message>
        <source>Frame-by-Frame &amp;Reach</source>
        <translation>逐帧攻击范围(&amp;R)</translation>
    </message>
    <message>
        <source>Saved &amp;Checks</source>
        <translation>已保存的检查项(&amp;C)</translation>
    </message>
    <message>
        <source>Save This &amp;Pose as a Check…</source>
        <translation>将此位姿保存为检查项(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+K</source>
        <translation>Ctrl+Shift+K</translation>
    </message>
    <message>
        <source>Frame %1 of A against frame %2 of B. Colliding: %3. Hitbox verdict: %4</source>
        <translation>第 %1 帧与第 %2 帧：%3发生碰撞；碰撞框：%4</translation>
    </message>
    <message>
        <source>Gro&amp;w by 1 px</source>
        <translation>扩大 1 px(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Shrink by 1 px</source>
        <translation>缩小 1 px(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mirror Across the Pivot</source>
        <translation>以轴心点水平镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;Vertically Across the Pivot</source>
        <translation>以轴心点垂直镜像(&amp;V)</translation>
    </message>
    <message>
        <source>Mirror in &amp;Place</source>
        <translation>原地镜像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Convert to Polygon</source>
        <translation>转换为多边形(&amp;C)</translation>
    </message>
    <message>
        <source>Copy to Ne&amp;xt Frame</source>
        <translation>复制到下一帧(&amp;X)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Copy to This An&amp;imation</source>
        <translation>复制到此动画(&amp;I)</translation>
    </message>
    <message>
        <source>Copy to A&amp;ll Frames</source>
        <translation>复制到所有帧(&amp;L)</translation>
    </message>
    <message>
        <source>Make Boxes fr&amp;om Aseprite Slices</source>
        <translation>从 Aseprite 切片生成(&amp;O)</translation>
    </message>
    <message>
        <source>Select &amp;Hitboxes</source>
        <translation>选择碰撞框(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>矩形(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆形(&amp;C)</translation>
    </message>
    <message>
        <source>Caps&amp;ule</source>
        <translation>胶囊(&amp;U)</translation>
    </message>
    <message>
        <source>Poly&amp;gon</source>
        <translation>多边形(&amp;G)</translation>
    </message>
    <message>
        <source>Cut Ho&amp;le</source>
        <translation>挖孔(&amp;L)</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Poi&amp;nt</source>
        <translation>点(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;nap to Pixels</source>
        <translation>吸附到像素(&amp;N)</translation>
    </message>
    <message>
        <source>Mask B&amp;rush</source>
        <translation>遮罩画笔(&amp;R)</translation>
    </message>
    <message>
        <source>Mask &amp;Eraser</source>
        <translation>遮罩橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset This Frame&apos;s Mask</source>
        <translation>重置此帧的遮罩(&amp;R)</translation>
    </message>
    <message>
        <source>Pla&amp;y or Pause</source>
        <translation>播放/暂停(&amp;Y)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Frame</source>
        <translation>下一帧(&amp;X)</translation>
    </message>
    <message>
        <source>Prev&amp;ious Frame</source>
        <translation>上一帧(&amp;I)</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Brush </source>
        <translation>画笔 </translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Move Hitboxes…</source>
        <translation>移动碰撞框(&amp;M)…</translation>
    </message>
    <message>
        <source>Hitbox T&amp;ypes…</source>
        <translation>碰撞框类型(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;New Box</source>
        <translation>新建碰撞框(&amp;N)</translation>
    </message>
    <message>
        <source>New Box</source>
        <translation>新建碰撞框</translation>
    </message>
    <message>
        <source>&amp;Follow the Art</source>
        <translation>跟踪画面(&amp;F)</translation>
    </message>
    <message>
        <source>Follow the Art</source>
        <translation>跟踪画面</translation>
    </message>
    <message>
        <source>Move the selected hitbox so that it follows the pixels under it, through this animation or the selected frames</source>
        <translation>在此动画或所选帧中，让所选碰撞框随其下方的像素移动</translation>
    </message>
    <message>
        <source>Follow the Art in &amp;Every Animation</source>
        <translation>在所有动画中跟踪(&amp;E)</translation>
    </message>
    <message>
        <source>Shift+T</source>
        <translation>Shift+T</translation>
    </message>
    <message>
        <source>Move the selected hitbox so that it follows the pixels under it, through every animation</source>
        <translation>在所有动画中，让所选碰撞框随其下方的像素移动</translation>
    </message>
    <message>
        <source>Next Keyframe to &amp;Check</source>
        <translation>下一个待确认的关键帧(&amp;C)</translation>
    </message>
    <message>
        <source>Turn Hitbox &amp;On or Off</source>
        <translation>启用/停用碰撞框(&amp;O)</translation>
    </message>
    <message>
        <source>Turn On in &amp;All Frames</source>
        <translation>在所有帧上启用(&amp;A)</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>On in All Frames</source>
        <translation>在所有帧上启用</translation>
    </message>
    <message>
        <source>Turn On in All Frames</source>
        <translation>在所有帧上启用</translation>
    </message>
    <message>
        <source>&amp;Interpolate Between Keyframes</source>
        <translation>在关键帧之间插值(&amp;I)</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Move the selected hitbox evenly from one keyframe to the next</source>
        <translation>让所选碰撞框从一个关键帧均匀过渡到下一个</translation>
    </message>
    <message>
        <source>Fi&amp;ll from Neighbouring Frames</source>
        <translation>从相邻帧填补(&amp;L)</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>Fill from Neighbouring Frames</source>
        <translation>从相邻帧填补</translation>
    </message>
    <message>
        <source>Copy the hitboxes and points of the neighbouring frames onto the selected frames, and adjust them to the art there</source>
        <translation>把相邻帧的碰撞框和点复制到所选帧，并与其画面对齐</translation>
    </message>
    <message>
        <source>Ani&amp;mation</source>
        <translation>动画(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Animation from Selected Frames</source>
        <translation>用所选帧新建动画(&amp;N)</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>新建动画</translation>
    </message>
    <message>
        <source>&amp;Rename Animation</source>
        <translation>重命名动画(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete Animation</source>
        <translation>删除动画(&amp;L)</translation>
    </message>
    <message>
        <source>Move Animation &amp;Up</source>
        <translation>上移动画(&amp;U)</translation>
    </message>
    <message>
        <source>Move Animation &amp;Down</source>
        <translation>下移动画(&amp;D)</translation>
    </message>
    <message>
        <source>Move Selected Frames &amp;Earlier</source>
        <translation>前移所选帧(&amp;E)</translation>
    </message>
    <message>
        <source>Move Selected Frames La&amp;ter</source>
        <translation>后移所选帧(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;move Selected Frames</source>
        <translation>移除所选帧(&amp;M)</translation>
    </message>
    <message>
        <source>Restore Imported &amp;Animations</source>
        <translation>恢复导入时的动画(&amp;A)</translation>
    </message>
    <message>
        <source>Put &amp;Pivot at the Feet</source>
        <translation>将轴心点置于脚底(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+P</source>
        <translation>Shift+P</translation>
    </message>
    <message>
        <source>&amp;Copy Hitbox Setup</source>
        <translation>复制碰撞框配置(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Setup from Ano&amp;ther Character</source>
        <translation>从其他角色复制配置(&amp;T)</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Move as a Check</source>
        <translation>将此招式保存为检查项(&amp;V)</translation>
    </message>
    <message>
        <source>Keyframes placed: %1</source>
        <translation>已放置的关键帧：%1</translation>
    </message>
    <message>
        <source>%1 of %2 keyframes may be misplaced, and are marked with a question mark. Correct one of them, then choose Follow the Art again.</source>
        <translation>%2 个关键帧中有 %1 个位置可能不准，已用问号标出。请修正其中一个，再次选择“跟踪画面”。</translation>
    </message>
    <message>
        <source>Show Next Keyframe</source>
        <translation>显示下一个</translation>
    </message>
    <message>
        <source>%1 changed while its hitboxes were being placed. Choose Follow the Art again.</source>
        <translation>放置碰撞框期间，%1 发生了更改。请再次选择“跟踪画面”。</translation>
    </message>
    <message>
        <source>Fill from Neighbours</source>
        <translation>从相邻帧填补</translation>
    </message>
    <message>
        <source>There is nothing to copy: the selected frames already have every hitbox that their neighbouring frames have.</source>
        <translation>相邻帧中没有所选帧缺少的碰撞框。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>Name of the new box or point</source>
        <translation>新碰撞框或点的名称</translation>
    </message>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>输入名称后按 Enter</translation>
    </message>
    <message>
        <source>Rename Track</source>
        <translation>重命名轨道</translation>
    </message>
    <message>
        <source>Copied the hitboxes. Choose Paste to put them on the selected frames.</source>
        <translation>已复制。用“粘贴”可把碰撞框放到所选帧上。</translation>
    </message>
    <message>
        <source>Copied the hitbox setup of %1. Select another character and choose Paste to apply the setup.</source>
        <translation>已复制 %1 的碰撞框配置。用“粘贴”可把它应用到其他角色。</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>First select the sprite to paste the copied hitboxes onto.</source>
        <translation>请选择要把碰撞框粘贴到哪个精灵。</translation>
    </message>
    <message>
        <source>Paste Hitboxes</source>
        <translation>粘贴碰撞框</translation>
    </message>
    <message>
        <source>Copy Hitbox Setup</source>
        <translation>复制碰撞框配置</translation>
    </message>
    <message>
        <source>Nothing was copied, because %1 has none of these animations: %2. Rename its animations to match, then try again.</source>
        <translation>未复制任何内容：%1 没有以下任何动画：%2。请先将其动画改为相同的名称。</translation>
    </message>
    <message>
        <source>The hitbox setup was copied to %1, with the two characters&apos; pivots lined up.</source>
        <translation>碰撞框配置已复制到 %1，并按其轴心点对齐。</translation>
    </message>
    <message>
        <source>Adjust Hitboxes to This Art</source>
        <translation>按新画面调整</translation>
    </message>
    <message>
        <source>The character has no animations with these names: %1.</source>
        <translation>它没有以下名称的动画：%1。</translation>
    </message>
    <message>
        <source>These animations have a different number of frames in the two characters, so check their timing: %1.</source>
        <translation>以下动画的帧数不同，请检查其时间安排：%1。</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>微移(&amp;N)</translation>
    </message>
    <message>
        <source>%1 px Left</source>
        <translation>左移 %1 px</translation>
    </message>
    <message>
        <source>%1 px Right</source>
        <translation>右移 %1 px</translation>
    </message>
    <message>
        <source>%1 px Up</source>
        <translation>上移 %1 px</translation>
    </message>
    <message>
        <source>%1 px Down</source>
        <translation>下移 %1 px</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Select &amp;Sprites</source>
        <translation>选择精灵(&amp;S)</translation>
    </message>
    <message>
        <source>Pixel &amp;Inspector</source>
        <translation>像素检查器(&amp;I)</translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Right</source>
        <translation>顺时针旋转 15°(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate 15° &amp;Left</source>
        <translation>逆时针旋转 15°(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate 90° Ri&amp;ght</source>
        <translation>顺时针旋转 90°(&amp;G)</translation>
    </message>
    <message>
        <source>Rotate 90° L&amp;eft</source>
        <translation>逆时针旋转 90°(&amp;E)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Double Size</source>
        <translation>放大到两倍(&amp;D)</translation>
    </message>
    <message>
        <source>H&amp;alf Size</source>
        <translation>缩小到一半(&amp;A)</translation>
    </message>
    <message>
        <source>Reset &amp;Pose</source>
        <translation>重置位姿(&amp;P)</translation>
    </message>
    <message>
        <source>Add Mirrored O&amp;pponent</source>
        <translation>添加镜像对手(&amp;P)</translation>
    </message>
    <message>
        <source>Add Mirrored Opponent</source>
        <translation>添加镜像对手</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>置于顶层(&amp;F)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Swap A and B</source>
        <translation>交换 A 和 B(&amp;S)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exported %1 and %2 more</source>
        <translation>已导出 %1 及另外 %2 个</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>The export would replace these files. They were either not exported from this art by Hitlab, or changed after that export:

%1

A backup of each file would be kept in the .hitlab-backups folder beside it.</source>
        <translation>导出将替换以下文件，它们不是 Hitlab 为此素材写入的，或在写入后被修改过：

%1

每个文件都会在旁边的 .hitlab-backups 文件夹中留有备份。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>&amp;Hitboxes and Masks…</source>
        <translation>碰撞框和遮罩(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Repeat Last Export</source>
        <translation>重复上次导出(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Preview of the export</source>
        <translation>导出预览</translation>
    </message>
    <message>
        <source>you have not agreed to run this script</source>
        <translation>你尚未同意运行此脚本</translation>
    </message>
    <message>
        <source>the script does not call hitlab.registerExporter</source>
        <translation>它没有调用 hitlab.registerExporter</translation>
    </message>
    <message>
        <source>%1: this script does not define the export format &apos;%2&apos;</source>
        <translation>%1：其中没有格式“%2”</translation>
    </message>
    <message>
        <source>This project&apos;s exports use scripts that have changed, or that are new on this computer:

%1

A script cannot read files or use the network, but it controls what is written to its export folder.</source>
        <translation>此项目通过以下脚本导出，它们首次在本机使用或已被修改：

%1

脚本无法读取文件或访问网络，但能决定向其导出文件夹写入什么。</translation>
    </message>
    <message>
        <source>Do Not Run</source>
        <translation>不运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>%1 was not saved, because that would overwrite an art file of %2</source>
        <translation>%1：未保存，因为会覆盖 %2 的素材</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save Mask</source>
        <translation>保存遮罩</translation>
    </message>
    <message>
        <source>&amp;View as PNG…</source>
        <translation>视图（PNG）(&amp;V)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Save View</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>Selected Sprite&apos;s &amp;Mask as PNG…</source>
        <translation>所选精灵的遮罩（PNG）(&amp;M)…</translation>
    </message>
    <message>
        <source>Selected Sprite&apos;s Mask, with Its &amp;Pose Applied…</source>
        <translation>所选精灵的遮罩（按当前位姿）(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Colliding Pixels as PNG…</source>
        <translation>碰撞像素（PNG）(&amp;C)…</translation>
    </message>
    <message>
        <source>Save Colliding Pixels</source>
        <translation>保存碰撞像素</translation>
    </message>
    <message>
        <source>Reading the art</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>复核…</translation>
    </message>
    <message>
        <source>Slice Sprite Sheet</source>
        <translation>切分精灵表</translation>
    </message>
    <message>
        <source>Choose Layers</source>
        <translation>选择图层</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Relinking the art</source>
        <translation>正在重新链接</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新链接</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Sli&amp;ce Sprite Sheet…</source>
        <translation>切分精灵表(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Layers…</source>
        <translation>图层(&amp;L)…</translation>
    </message>
    <message>
        <source>Relin&amp;k Missing Art…</source>
        <translation>重新链接缺失的素材(&amp;K)…</translation>
    </message>
    <message>
        <source>Revie&amp;w Changed Art…</source>
        <translation>复核已变更的素材(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Auto-Fit</source>
        <translation>自动拟合(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit Each Frame</source>
        <translation>逐帧拟合(&amp;F)</translation>
    </message>
    <message>
        <source>One Shape for A&amp;ll Frames</source>
        <translation>所有帧共用一个形状(&amp;L)</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石材</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>&amp;Drop Test</source>
        <translation>跌落测试(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Walk Test</source>
        <translation>行走测试(&amp;W)</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Shift+D</translation>
    </message>
    <message>
        <source>The game&apos;s scale in pixels per metre. It affects the mass of each body and the speed of the physics tests</source>
        <translation>游戏的比例尺，决定质量和测试的速度</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Join ground shapes</source>
        <translation>合并地面</translation>
    </message>
    <message>
        <source>Merge the static sprites into chain shapes, so that moving bodies cannot get stuck on the seams between them</source>
        <translation>把静态精灵合并为链形状，这样就没有会卡住物体的接缝</translation>
    </message>
    <message>
        <source>The width of the box that the walk test moves along the floors, in pixels</source>
        <translation>行走测试所用方块的宽度（像素）</translation>
    </message>
    <message>
        <source>The height of the box that the walk test moves along the floors, in pixels</source>
        <translation>行走测试所用方块的高度（像素）</translation>
    </message>
    <message>
        <source>The speed of the box that the walk test moves along the floors, in pixels per second</source>
        <translation>行走测试所用方块的速度（像素/秒）</translation>
    </message>
    <message>
        <source>Drag a sprite to the end of the path that you want to test. Hold Shift for a straight path.</source>
        <translation>把精灵拖到路径终点。按住 Shift 可沿直线拖动。</translation>
    </message>
    <message>
        <source>first contact</source>
        <translation>首次接触</translation>
    </message>
    <message>
        <source>hit at tick %1</source>
        <translation>逻辑帧 %1 命中</translation>
    </message>
    <message>
        <source>Sprites and Assets</source>
        <translation>精灵与资源</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Hitboxes</source>
        <translation>碰撞框</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>刚体列表</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t Hitboxes</source>
        <translation>剪切碰撞框(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy Hitboxes</source>
        <translation>复制碰撞框(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>精灵(&amp;S)</translation>
    </message>
    <message>
        <source>Hit&amp;box</source>
        <translation>碰撞框(&amp;B)</translation>
    </message>
    <message>
        <source>A&amp;nimate</source>
        <translation>动画(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Import Sprites…</source>
        <translation>导入精灵(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Sample &amp;Fighter</source>
        <translation>打开示例格斗角色(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and &amp;Keyboard</source>
        <translation>鼠标与键盘(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Libraries and Licences</source>
        <translation>库与许可证(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Hitlab</source>
        <translation>关于 Hitlab(&amp;A)</translation>
    </message>
    <message>
        <source>About Hitlab</source>
        <translation>关于 Hitlab</translation>
    </message>
    <message>
        <source>Hitlab %1
A sprite collision editor, built with Qt %2.</source>
        <translation>Hitlab %1
精灵碰撞编辑器，基于 Qt %2 构建。</translation>
    </message>
    <message>
        <source>%1 – Hitlab Lessons[*]</source>
        <translation>%1 – Hitlab 课程[*]</translation>
    </message>
    <message>
        <source>hitlab: the editor needs a display, but none was found; &apos;hitlab --help&apos; lists the commands that run without a display
</source>
        <translation>hitlab：编辑器需要图形显示环境，但当前没有；“hitlab --help”可列出无需图形界面的命令
</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>缩放以适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom to &amp;Contact</source>
        <translation>缩放至接触处(&amp;C)</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Bounding &amp;Boxes</source>
        <translation>包围盒(&amp;B)</translation>
    </message>
    <message>
        <source>O&amp;verlap Rectangle</source>
        <translation>重叠矩形(&amp;V)</translation>
    </message>
    <message>
        <source>Colliding &amp;Pixels</source>
        <translation>碰撞像素(&amp;P)</translation>
    </message>
    <message>
        <source>Selected &amp;Method&apos;s Shapes</source>
        <translation>所选方法的形状(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Solid Pixels</source>
        <translation>实心像素(&amp;S)</translation>
    </message>
    <message>
        <source>Pixel &amp;Grid When Zoomed In</source>
        <translation>放大时的像素网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>碰撞框(&amp;H)</translation>
    </message>
    <message>
        <source>Missed and &amp;Extra Pixels</source>
        <translation>遗漏和多余的像素(&amp;E)</translation>
    </message>
    <message>
        <source>Onion S&amp;kin</source>
        <translation>洋葱皮(&amp;K)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare Workspace</source>
        <translation>对比工作区</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Animate Workspace</source>
        <translation>动画工作区</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Physics Workspace</source>
        <translation>物理工作区</translation>
    </message>
    <message>
        <source>Hitlab</source>
        <translation>Hitlab</translation>
    </message>
    <message>
        <source>the frame of %1 went from %2 to %3 px</source>
        <translation>%1 的帧尺寸从 %2 变为 %3 px</translation>
    </message>
    <message>
        <source>the art of %1 went from %2 to %3 solid pixels</source>
        <translation>%1 的素材从 %2 个实心像素变为 %3 个</translation>
    </message>
    <message>
        <source>the art or pivot of %1 changed</source>
        <translation>%1 的素材或轴心点已改变</translation>
    </message>
    <message>
        <source>the hitboxes of %1 changed</source>
        <translation>%1 的碰撞框已改变</translation>
    </message>
    <message>
        <source>%1 has no such hitbox on this frame.</source>
        <translation>%1 在此帧上没有该碰撞框。</translation>
    </message>
    <message>
        <source>It is %1%.</source>
        <translation>实际为 %1%。</translation>
    </message>
    <message>
        <source>Every hit is false, as the pixels never collide.</source>
        <translation>像素从不碰撞，因此每次命中都是误报。</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>没有出现。</translation>
    </message>
    <message>
        <source>It is %1 px, with %2 at %3.</source>
        <translation>实际为 %1 px，此时 %2 位于 %3。</translation>
    </message>
    <message>
        <source>%1 has no such animation.</source>
        <translation>%1 没有该动画。</translation>
    </message>
    <message>
        <source>It has no attack.</source>
        <translation>它没有攻击。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>实际为：%1。</translation>
    </message>
    <message>
        <source>It has %1, and never lands.</source>
        <translation>实际为：%1，且无法击中。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot;. %2</source>
        <translation>预期为“%1”。%2</translation>
    </message>
    <message>
        <source>Since the check was saved, %1.</source>
        <translation>保存此检查项之后，%1。</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，且</translation>
    </message>
    <message>
        <source>The project no longer has the art &apos;%1&apos;.</source>
        <translation>项目中已没有素材“%1”。</translation>
    </message>
    <message>
        <source>The art cannot be read: %1.</source>
        <translation>无法读取素材：%1。</translation>
    </message>
    <message>
        <source>%1 no longer has the frame &apos;%2&apos;.</source>
        <translation>%1 已没有帧“%2”。</translation>
    </message>
    <message>
        <source>The hitbox &apos;%1&apos; of %2</source>
        <translation>%2 的碰撞框“%1”</translation>
    </message>
    <message>
        <source>%1: hit</source>
        <translation>%1：命中</translation>
    </message>
    <message>
        <source>%1: miss</source>
        <translation>%1：未命中</translation>
    </message>
    <message>
        <source>At most %1% of %2 is outside its %3 hitboxes</source>
        <translation>%2 至多有 %1% 在其 %3 碰撞框之外</translation>
    </message>
    <message>
        <source>%1: the worst false hit is at most %2 px</source>
        <translation>%1：最严重的误报不超过 %2 px</translation>
    </message>
    <message>
        <source>%1: the worst false miss is at most %2 px</source>
        <translation>%1：最严重的漏报不超过 %2 px</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>a map of %1 offsets is past the limit of %2 in all</source>
        <translation>接触图含 %1 个偏移，超出了总数上限 %2</translation>
    </message>
    <message>
        <source>%1 lands on %2</source>
        <translation>%1 击中 %2</translation>
    </message>
    <message>
        <source>%1 has no hurt box to hit on %2</source>
        <translation>%1 在 %2 身上没有可击中的受击框</translation>
    </message>
    <message>
        <source>%1 only touches %2</source>
        <translation>%1 与 %2 仅相接</translation>
    </message>
    <message>
        <source>%1 misses %2 by %3 px</source>
        <translation>%1 差 %3 px 未击中 %2</translation>
    </message>
    <message>
        <source>startup %1</source>
        <translation>前摇 %1</translation>
    </message>
    <message>
        <source>active %1</source>
        <translation>持续 %1</translation>
    </message>
    <message>
        <source>recovery %1</source>
        <translation>后摇 %1</translation>
    </message>
    <message>
        <source>lands from %1 px</source>
        <translation>最近击中距离 %1 px</translation>
    </message>
    <message>
        <source>lands up to %1 px</source>
        <translation>最远击中距离 %1 px</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Both attacks land: %1, and %2</source>
        <translation>双方互相击中：%1，同时 %2</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 碰到 %2</translation>
    </message>
    <message>
        <source>No attack on this frame</source>
        <translation>此帧没有攻击</translation>
    </message>
    <message>
        <source>its %1 frames are past the limit of %2; choose one of its animations</source>
        <translation>共 %1 帧，超出了上限 %2；请选择其中一个动画</translation>
    </message>
    <message>
        <source>it has no hitbox</source>
        <translation>没有碰撞框</translation>
    </message>
    <message>
        <source>its %1 jumps %2 px away from its neighbours&apos;</source>
        <translation>其 %1 相对相邻帧跳变了 %2 px</translation>
    </message>
    <message>
        <source>P: the pixels collide. H: the hitboxes do. a, b: that sprite&apos;s attack lands.</source>
        <translation>P：像素发生碰撞。H：碰撞框发生碰撞。a、b：该精灵的攻击击中对方。</translation>
    </message>
    <message>
        <source>P: the pixels collide. H: the hitboxes do.</source>
        <translation>P：像素发生碰撞。H：碰撞框发生碰撞。</translation>
    </message>
    <message>
        <source>the step must be at least %1 px</source>
        <translation>步长至少应为 %1 px</translation>
    </message>
    <message>
        <source>The path is clear.</source>
        <translation>路径上没有接触。</translation>
    </message>
    <message>
        <source>It tunnels: B passes through between two ticks.</source>
        <translation>发生隧穿：B 在两个逻辑帧之间穿了过去。</translation>
    </message>
    <message>
        <source>Tick %1 hits, but at this speed it can tunnel.</source>
        <translation>逻辑帧 %1 命中，但此速度下可能隧穿。</translation>
    </message>
    <message>
        <source>Tick %1 hits.</source>
        <translation>逻辑帧 %1 命中。</translation>
    </message>
    <message>
        <source>B does not move.</source>
        <translation>B 没有移动。</translation>
    </message>
    <message>
        <source>The path is %1 px long, with %2 ticks, its ends included.</source>
        <translation>路径长 %1 px，含两端共 %2 个逻辑帧。</translation>
    </message>
    <message>
        <source>The first contact is %1 px along it (%2%), at %3.</source>
        <translation>首次接触在路径的 %1 px 处（%2%），位于 %3。</translation>
    </message>
    <message>
        <source>B passes through that contact between two ticks, and hits further on.</source>
        <translation>B 在两个逻辑帧之间穿过了该接触点，在更远处才命中。</translation>
    </message>
    <message>
        <source>This test uses their hitboxes.</source>
        <translation>此检测使用两者的碰撞框。</translation>
    </message>
    <message>
        <source>Their hitboxes never meet on this path.</source>
        <translation>两者的碰撞框在此路径上始终不接触。</translation>
    </message>
    <message>
        <source>With their hitboxes, a tick hits, and the safe step is %1 px.</source>
        <translation>按碰撞框计算，有逻辑帧命中，安全步长为 %1 px。</translation>
    </message>
    <message>
        <source>With their hitboxes, B tunnels, and the safe step is %1 px.</source>
        <translation>按碰撞框计算，B 会隧穿，安全步长为 %1 px。</translation>
    </message>
    <message>
        <source>the threshold %1 is not from 1 to 255</source>
        <translation>阈值 %1 不在 1 到 255 之间</translation>
    </message>
    <message>
        <source>%1: it has no frame %2</source>
        <translation>%1：没有第 %2 帧</translation>
    </message>
    <message>
        <source>%1: it has no sprite &apos;%2&apos;</source>
        <translation>%1：没有精灵“%2”</translation>
    </message>
    <message>
        <source>there are no pixels</source>
        <translation>没有像素</translation>
    </message>
    <message>
        <source>a polygon needs at least %1 vertices</source>
        <translation>多边形至少需要 %1 个顶点</translation>
    </message>
    <message>
        <source>it was left as it is, because no backup of it can be kept as %1</source>
        <translation>无法将其备份为 %1，因此未作改动</translation>
    </message>
    <message>
        <source>%1: Hitlab had not written the earlier file, so it kept a backup as %2</source>
        <translation>%1：原文件不是 Hitlab 写入的，因此已备份为 %2</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>%1 bytes are past the limit of %2 MiB for this kind of file</source>
        <translation>%1 字节超出了此类文件的上限 %2 MiB</translation>
    </message>
    <message>
        <source>cannot be written: a folder has this name</source>
        <translation>无法写入：已有同名文件夹</translation>
    </message>
    <message>
        <source>cannot be written: this is not a regular file</source>
        <translation>无法写入：这不是普通文件</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>cannot be encoded as PNG: %1</source>
        <translation>无法编码为 PNG：%1</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>it is not %1</source>
        <translation>不是%1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 to %3</source>
        <translation>%1 超出了 %2 到 %3 的范围</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>the JSON is cut off at %1</source>
        <translation>JSON 在%1处被截断</translation>
    </message>
    <message>
        <source>the JSON is not valid at %1</source>
        <translation>JSON 在%1处无效</translation>
    </message>
    <message>
        <source>the JSON is past the limit of %1 values</source>
        <translation>JSON 超出了 %1 个值的上限</translation>
    </message>
    <message>
        <source>the JSON is nested past the limit of %1 levels</source>
        <translation>JSON 的嵌套超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>an image of %1 px has no pixels</source>
        <translation>%1 px 的图像没有像素</translation>
    </message>
    <message>
        <source>%1 px is past the limit of %2 px a side</source>
        <translation>%1 px 超出了边长上限 %2 px</translation>
    </message>
    <message>
        <source>%1 px is past the limit of %2 pixels (8192 x 8192) in one image</source>
        <translation>%1 px 超出了单张图像 %2 像素（8192 x 8192）的上限</translation>
    </message>
    <message>
        <source>%1 types of hitbox are past the limit of %2</source>
        <translation>%1 种碰撞框类型超出了上限 %2</translation>
    </message>
    <message>
        <source>%1 frames are past the limit of %2</source>
        <translation>%1 帧超出了上限 %2</translation>
    </message>
    <message>
        <source>the frames hold %1 pixels together, past the limit of %2 (512 Mi)</source>
        <translation>各帧共有 %1 像素，超出了上限 %2（512 Mi）</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>1 pixel</source>
        <translation>1 像素</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>it is not UTF-8, so names in it may be garbled; save it as UTF-8</source>
        <translation>不是 UTF-8 编码，其中的名称可能出现乱码；请保存为 UTF-8</translation>
    </message>
    <message>
        <source>it has merge-conflict markers, from line %1; resolve the conflict first</source>
        <translation>从第 %1 行起有合并冲突标记；请先解决冲突</translation>
    </message>
    <message>
        <source>the XML is cut off at %1</source>
        <translation>XML 在%1处被截断</translation>
    </message>
    <message>
        <source>the XML is not valid at %1: %2</source>
        <translation>XML 在%1处无效：%2</translation>
    </message>
    <message>
        <source>the XML is past the limit of %1 elements and attributes</source>
        <translation>XML 超出了 %1 个元素和属性的上限</translation>
    </message>
    <message>
        <source>the XML is nested past the limit of %1 levels</source>
        <translation>XML 的嵌套超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>false hit</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>false miss</source>
        <translation>漏报</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>there is no method &apos;%1&apos;; the methods are %2</source>
        <translation>没有方法“%1”；可用的方法有 %2</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3</source>
        <translation>%1 应为 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3</source>
        <translation>%1 应为 %2 到 %3 之间的数</translation>
    </message>
    <message>
        <source>there is no option &apos;%1&apos;; the options are %2</source>
        <translation>没有选项“%1”；可用的选项有 %2</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Classic XNA and Flash</source>
        <translation>经典 XNA 与 Flash</translation>
    </message>
    <message>
        <source>1 px</source>
        <translation>1 px</translation>
    </message>
    <message>
        <source>1 word</source>
        <translation>1 个机器字</translation>
    </message>
    <message>
        <source>1 block</source>
        <translation>1 块</translation>
    </message>
    <message>
        <source>1 axis</source>
        <translation>1 条轴</translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation>1 对</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 个机器字</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 块</translation>
    </message>
    <message>
        <source>%1 axes</source>
        <translation>%1 条轴</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 对</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>only cell (0, 0) holds both sprites, which getColorBoundsRect reports as nothing</source>
        <translation>只有单元格 (0, 0) 同时含有两个精灵，而 getColorBoundsRect 将其报告为空</translation>
    </message>
    <message>
        <source>no cell is bright enough to hold both sprites</source>
        <translation>没有哪个单元格亮到可以认定同时含有两个精灵</translation>
    </message>
    <message>
        <source>both sprites are in %1 of the cells</source>
        <translation>有 %1 个单元格同时含有两个精灵</translation>
    </message>
    <message>
        <source>%1 cells hold both sprites, and above %2 it calls that a hit without a closer look</source>
        <translation>有 %1 个单元格同时含有两个精灵，超过 %2 个即不再细看，直接判为命中</translation>
    </message>
    <message>
        <source>%1; its matrix distorts rotated sprites</source>
        <translation>%1；其矩阵会使旋转的精灵变形</translation>
    </message>
    <message>
        <source>In pass %1, with cells of %2 x %3 px, %4.</source>
        <translation>第 %1 轮的单元格为 %2 x %3 px，%4。</translation>
    </message>
    <message>
        <source>Its last grid: A blue, B orange, both pink</source>
        <translation>最后一轮网格：A 蓝色，B 橙色，重合处粉色</translation>
    </message>
    <message>
        <source>Pass %1: a grid of %2 cells, each %3 x %4 px.</source>
        <translation>第 %1 轮：网格有 %2 个单元格，每格 %3 x %4 px。</translation>
    </message>
    <message>
        <source>%1 cells hold both sprites. With more than %2, it reports a hit without zooming in.</source>
        <translation>有 %1 个单元格同时含有两个精灵。超过 %2 个时不再放大，直接报告命中。</translation>
    </message>
    <message>
        <source>Too few to be sure, so the next grid covers only the green box.</source>
        <translation>数量太少，无法确定，因此下一轮网格只覆盖绿框。</translation>
    </message>
    <message>
        <source>Aone&apos;s HitTestPlus</source>
        <translation>Aone 的 HitTestPlus</translation>
    </message>
    <message>
        <source>Shrinks both sprites onto a small grid and zooms in where they meet. Quick, but thin overlaps vanish and rotated sprites distort.</source>
        <translation>将两个精灵缩到一张小网格上，并在相遇处放大。速度快，但细窄的重叠会消失，旋转的精灵会变形。</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格边长</translation>
    </message>
    <message>
        <source>The side of the grid, in cells.</source>
        <translation>网格每边的单元格数。</translation>
    </message>
    <message>
        <source>if the boxes are apart: return miss</source>
        <translation>若包围盒分离：返回未命中</translation>
    </message>
    <message>
        <source>repeat, starting where the boxes meet:</source>
        <translation>从包围盒相交处开始，重复：</translation>
    </message>
    <message>
        <source>    shrink both sprites onto a small grid</source>
        <translation>    将两个精灵缩到小网格上</translation>
    </message>
    <message>
        <source>    n = the cells that hold both</source>
        <translation>    n = 同时含有两者的单元格数</translation>
    </message>
    <message>
        <source>    if n is 0: return miss</source>
        <translation>    若 n 为 0：返回未命中</translation>
    </message>
    <message>
        <source>    if n is large, or cells are pixels: return hit</source>
        <translation>    若 n 很大，或单元格已是像素：返回命中</translation>
    </message>
    <message>
        <source>    zoom in on those cells</source>
        <translation>    放大这些单元格</translation>
    </message>
    <message>
        <source>No pixel of the %1 overlap shows in both bitmaps.</source>
        <translation>在 %1 的重叠区域中，没有像素同时出现在两张位图里。</translation>
    </message>
    <message>
        <source>At %1 the alphas %2 and %3 reach the thresholds %4 and %5.</source>
        <translation>在 %1 处，Alpha 值 %2 和 %3 达到了阈值 %4 和 %5。</translation>
    </message>
    <message>
        <source>Only soft pixels meet: at best, at %1, the alphas are %2 and %3, and the thresholds ask for %4 and %5.</source>
        <translation>只有半透明像素相遇：最接近的是 %1 处，Alpha 为 %2 和 %3，而阈值要求 %4 和 %5。</translation>
    </message>
    <message>
        <source>The thresholds are %1 and %2.</source>
        <translation>阈值为 %1 和 %2。</translation>
    </message>
    <message>
        <source>They need %1 and %2.</source>
        <translation>需要达到 %1 和 %2。</translation>
    </message>
    <message>
        <source>Pixels that reach the thresholds; green: first hit</source>
        <translation>达到阈值的像素；绿色：首个命中</translation>
    </message>
    <message>
        <source>BitmapData.hitTest</source>
        <translation>BitmapData.hitTest</translation>
    </message>
    <message>
        <source>Flash&apos;s pixel test: hit where both alphas reach their thresholds.</source>
        <translation>Flash 的像素级检测：两个 Alpha 都达到各自阈值即为命中。</translation>
    </message>
    <message>
        <source>Threshold A</source>
        <translation>阈值 A</translation>
    </message>
    <message>
        <source>The lowest alpha of A that counts; at 0 transparent pixels do too.</source>
        <translation>A 计入碰撞的最低 Alpha；为 0 时透明像素也计入。</translation>
    </message>
    <message>
        <source>Threshold B</source>
        <translation>阈值 B</translation>
    </message>
    <message>
        <source>The lowest alpha of B that counts; at 0 transparent pixels do too.</source>
        <translation>B 计入碰撞的最低 Alpha；为 0 时透明像素也计入。</translation>
    </message>
    <message>
        <source>draw each sprite into a bitmap of its own</source>
        <translation>将每个精灵绘制到各自的位图中</translation>
    </message>
    <message>
        <source>for each pixel where the bitmaps overlap:</source>
        <translation>对位图重叠处的每个像素：</translation>
    </message>
    <message>
        <source>    if both alphas reach their thresholds: return hit</source>
        <translation>    若两个 Alpha 都达到阈值：返回命中</translation>
    </message>
    <message>
        <source>return miss</source>
        <translation>返回未命中</translation>
    </message>
    <message>
        <source>blocks seen: %1, skipped as empty: %2</source>
        <translation>已查看 %1 块，跳过空块 %2 个</translation>
    </message>
    <message>
        <source>In every block one sprite is empty or their pixels do not meet (%1).</source>
        <translation>每个块中，要么有一个精灵为空，要么两者的像素不重合（%1）。</translation>
    </message>
    <message>
        <source>One sprite fills the %1 block at %2 and the other reaches into it (%3).</source>
        <translation>一个精灵填满了 %2 处 %1 的块，另一个伸入其中（%3）。</translation>
    </message>
    <message>
        <source>The sprites share a pixel in the %1 block at %2 (%3).</source>
        <translation>两个精灵在 %2 处 %1 的块中有共同像素（%3）。</translation>
    </message>
    <message>
        <source>Shaded blocks were skipped; the green one decided</source>
        <translation>阴影块已跳过；绿色块决定了结果</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>partly solid</source>
        <translation>部分实心</translation>
    </message>
    <message>
        <source>full</source>
        <translation>全满</translation>
    </message>
    <message>
        <source>The %1 block at %2: A is %3, and B is %4.</source>
        <translation>%2 处 %1 的块：A 为%3，B 为%4。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Skips empty blocks, stops at full ones and splits the rest. Always agrees with exact.</source>
        <translation>跳过空块，遇到满块即停止，其余继续细分。结果总与 exact 一致。</translation>
    </message>
    <message>
        <source>for each block, starting with the whole overlap:</source>
        <translation>从整个重叠区域开始，对每个块：</translation>
    </message>
    <message>
        <source>    if A or B is empty there: skip it</source>
        <translation>    若 A 或 B 在此为空：跳过</translation>
    </message>
    <message>
        <source>    if A or B is full there: return hit</source>
        <translation>    若 A 或 B 在此全满：返回命中</translation>
    </message>
    <message>
        <source>    if it is at most 8 x 8 and their bits meet: return hit</source>
        <translation>    若不大于 8 x 8 且两者的位掩码有交集：返回命中</translation>
    </message>
    <message>
        <source>    if it is larger: split it in four</source>
        <translation>    若更大：一分为四</translation>
    </message>
    <message>
        <source>circles</source>
        <translation>包围圆</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>The smallest circle around the solid pixels.</source>
        <translation>包围实心像素的最小圆。</translation>
    </message>
    <message>
        <source>Black is (0, 0, 0).</source>
        <translation>黑色是 (0, 0, 0)。</translation>
    </message>
    <message>
        <source>Every pixel of A with any alpha is now (255, 0, 0).</source>
        <translation>A 中 Alpha 不为 0 的像素现在都是 (255, 0, 0)。</translation>
    </message>
    <message>
        <source>Cyan (0, 255, 255) on black stays cyan. On red, the difference is white (255, 255, 255).</source>
        <translation>青色 (0, 255, 255) 画在黑色上仍是青色；画在红色上，差值为白色 (255, 255, 255)。</translation>
    </message>
    <message>
        <source>The white spans %1 px.</source>
        <translation>白色的范围为 %1 px。</translation>
    </message>
    <message>
        <source>Its canvas: A red, B cyan, overlap white</source>
        <translation>其画布：A 红色，B 青色，重叠处白色</translation>
    </message>
    <message>
        <source>No pixel of the %1 canvas turned white.</source>
        <translation>%1 的画布上没有像素变白。</translation>
    </message>
    <message>
        <source>The white on the %1 canvas spans %2 px, which is wider than 1.</source>
        <translation>%1 的画布上白色的范围为 %2 px，宽度大于 1。</translation>
    </message>
    <message>
        <source>The white overlap is one column wide (%1 px), and this method needs two.</source>
        <translation>白色重叠只有一列宽（%1 px），而此方法需要两列。</translation>
    </message>
    <message>
        <source>Difference blend</source>
        <translation>差值混合</translation>
    </message>
    <message>
        <source>Draws A red and B cyan with the DIFFERENCE blend on a canvas around both, and looks for white wider than one column.</source>
        <translation>在包含两者的画布上，用 DIFFERENCE 混合将 A 画成红色、B 画成青色，再寻找宽度超过一列的白色。</translation>
    </message>
    <message>
        <source>canvas = black, around both sprites</source>
        <translation>canvas = 黑色，包含两个精灵</translation>
    </message>
    <message>
        <source>draw A in red</source>
        <translation>用红色绘制 A</translation>
    </message>
    <message>
        <source>draw B in cyan, with the DIFFERENCE blend</source>
        <translation>用青色绘制 B，混合模式为 DIFFERENCE</translation>
    </message>
    <message>
        <source>if box.width &gt; 1: return hit</source>
        <translation>若 box.width &gt; 1：返回命中</translation>
    </message>
    <message>
        <source>The %1 overlap; B must move %2 px to the right to separate them.</source>
        <translation>两个%1重叠；B 需向右移动 %2 px 才能分离。</translation>
    </message>
    <message>
        <source>The %1 overlap; B must move %2 px to the left to separate them.</source>
        <translation>两个%1重叠；B 需向左移动 %2 px 才能分离。</translation>
    </message>
    <message>
        <source>The %1 overlap; B must move %2 px down to separate them.</source>
        <translation>两个%1重叠；B 需向下移动 %2 px 才能分离。</translation>
    </message>
    <message>
        <source>The %1 overlap; B must move %2 px up to separate them.</source>
        <translation>两个%1重叠；B 需向上移动 %2 px 才能分离。</translation>
    </message>
    <message>
        <source>The %1 overlap; B must move %2 px along %3 to separate them.</source>
        <translation>两个%1重叠；B 需沿 %3 移动 %2 px 才能分离。</translation>
    </message>
    <message>
        <source>The %1 only touch: their projections on the axis %2 meet without overlapping.</source>
        <translation>两个%1仅相接：它们在轴 %2 上的投影相接但不重叠。</translation>
    </message>
    <message>
        <source>The %1 are %2 px apart, and their projections on the axis %3 do not meet.</source>
        <translation>两个%1相距 %2 px，它们在轴 %3 上的投影不相交。</translation>
    </message>
    <message>
        <source>Projections on the axis of least overlap; green: the depth</source>
        <translation>重叠最小的轴上的投影；绿色：穿透深度</translation>
    </message>
    <message>
        <source>Projections on the separating axis; green: the gap</source>
        <translation>分离轴上的投影；绿色：间隙</translation>
    </message>
    <message>
        <source>%1 has no solid pixel, so it has no shape.</source>
        <translation>%1 没有实心像素，因此没有形状。</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>if a sprite has no solid pixel: return miss</source>
        <translation>若某个精灵没有实心像素：返回未命中</translation>
    </message>
    <message>
        <source>    project a and b onto the axis</source>
        <translation>    将 a 和 b 投影到该轴上</translation>
    </message>
    <message>
        <source>    if the projections do not overlap: return miss</source>
        <translation>    若投影不重叠：返回未命中</translation>
    </message>
    <message>
        <source>return hit</source>
        <translation>返回命中</translation>
    </message>
    <message>
        <source>A game finds these once, when it loads the art.</source>
        <translation>游戏只需在加载素材时求一次这些形状。</translation>
    </message>
    <message>
        <source>Axis %1, along %2: they overlap by %3 px.</source>
        <translation>第 %1 条轴，方向 %2：投影重叠 %3 px。</translation>
    </message>
    <message>
        <source>Axis %1, along %2: there is a gap of %3 px.</source>
        <translation>第 %1 条轴，方向 %2：投影间隙为 %3 px。</translation>
    </message>
    <message>
        <source>Both masks are posed over the %1 overlap: %2 words each.</source>
        <translation>两个遮罩都已按位姿放到 %1 的重叠区域上：各占 %2 个机器字。</translation>
    </message>
    <message>
        <source>Both sprites are solid at %1 of the %2 overlap, within %3 px at %4.</source>
        <translation>在 %2 的重叠区域中，两个精灵都为实心的有 %1，位于 %4 处 %3 px 的范围内。</translation>
    </message>
    <message>
        <source>The boxes overlap by %1 px, but no pixel there is solid in both sprites.</source>
        <translation>包围盒重叠 %1 px，但其中没有像素在两个精灵中都是实心的。</translation>
    </message>
    <message>
        <source>Exact pixels</source>
        <translation>精确像素</translation>
    </message>
    <message>
        <source>Hit when a world pixel is solid in both sprites. Every other verdict is compared with this one.</source>
        <translation>某个世界像素在两个精灵中都是实心时即为命中。其他所有判定都与它比较。</translation>
    </message>
    <message>
        <source>pose both masks over the overlap, 1 bit a pixel</source>
        <translation>将两个遮罩按位姿放到重叠区域上，每像素 1 位</translation>
    </message>
    <message>
        <source>for each word of 64 pixels:</source>
        <translation>对每个机器字（64 个像素）：</translation>
    </message>
    <message>
        <source>    count += bits set in (a &amp; b)</source>
        <translation>    count += (a &amp; b) 中为 1 的位数</translation>
    </message>
    <message>
        <source>if count &gt; 0: return hit</source>
        <translation>若 count &gt; 0：返回命中</translation>
    </message>
    <message>
        <source>The box of each posed frame</source>
        <translation>各帧在当前位姿下的包围盒</translation>
    </message>
    <message>
        <source>There is no pixel to test, because the boxes are %1 px apart.</source>
        <translation>包围盒相距 %1 px，因此没有像素需要检测。</translation>
    </message>
    <message>
        <source>There is no pixel to test, because the boxes only touch.</source>
        <translation>包围盒仅相接，因此没有像素需要检测。</translation>
    </message>
    <message>
        <source>It needs a %1 canvas, and a Flash bitmap holds at most %2 pixels.</source>
        <translation>需要 %1 的画布，而 Flash 位图最多容纳 %2 像素。</translation>
    </message>
    <message>
        <source>alpha A %1, B %2</source>
        <translation>Alpha：A %1，B %2</translation>
    </message>
    <message>
        <source>Pixel %1: %2. %3</source>
        <translation>像素 %1：%2。%3</translation>
    </message>
    <message>
        <source>Solid pixels: A blue, B orange, both pink</source>
        <translation>实心像素：A 蓝色，B 橙色，重合处粉色</translation>
    </message>
    <message>
        <source>In %1, A spans %2 to %3, and B %4 to %5.</source>
        <translation>在 %1 方向上，A 从 %2 到 %3，B 从 %4 到 %5。</translation>
    </message>
    <message>
        <source>The boxes are around the whole frames, transparent pixels and all.</source>
        <translation>包围盒包住整帧，连透明像素也在内。</translation>
    </message>
    <message>
        <source>The boxes are %1 px apart.</source>
        <translation>包围盒相距 %1 px。</translation>
    </message>
    <message>
        <source>The edges of the boxes only touch, at %1, and Flash counts that as a hit.</source>
        <translation>包围盒的边仅在 %1 处相接，而 Flash 将其算作命中。</translation>
    </message>
    <message>
        <source>The boxes overlap by %1 x %2 px, and it never looks at what is inside them.</source>
        <translation>包围盒重叠 %1 x %2 px，此方法从不查看盒内的内容。</translation>
    </message>
    <message>
        <source>hitTestObject</source>
        <translation>hitTestObject</translation>
    </message>
    <message>
        <source>Flash&apos;s box test: the boxes, rounded to 1/20 px, overlap or touch.</source>
        <translation>Flash 的包围盒检测：包围盒舍入到 1/20 px 后重叠或相接。</translation>
    </message>
    <message>
        <source>a, b = the boxes, rounded to 1/20 px</source>
        <translation>a, b = 包围盒，舍入到 1/20 px</translation>
    </message>
    <message>
        <source>if a.right &lt; b.left or b.right &lt; a.left: return miss</source>
        <translation>若 a.right &lt; b.left 或 b.right &lt; a.left：返回未命中</translation>
    </message>
    <message>
        <source>if a.bottom &lt; b.top or b.bottom &lt; a.top: return miss</source>
        <translation>若 a.bottom &lt; b.top 或 b.bottom &lt; a.top：返回未命中</translation>
    </message>
    <message>
        <source>A&apos;s %1 overlaps B&apos;s %2, but those types do not collide with each other.</source>
        <translation>A 的 %1 与 B 的 %2 重叠，但这两个类型互不碰撞。</translation>
    </message>
    <message>
        <source>None of A&apos;s hitbox types, such as %1, collides with one of B&apos;s, such as %2.</source>
        <translation>A 的碰撞框类型（如 %1）都不与 B 的类型（如 %2）碰撞。</translation>
    </message>
    <message>
        <source>A&apos;s %1 and B&apos;s %2 only touch.</source>
        <translation>A 的 %1 与 B 的 %2 仅相接。</translation>
    </message>
    <message>
        <source>The nearest pair that can collide, A&apos;s %1 and B&apos;s %2, is %3 px apart.</source>
        <translation>可碰撞的最近一对是 A 的 %1 和 B 的 %2，相距 %3 px。</translation>
    </message>
    <message>
        <source>A&apos;s %1 against B&apos;s %2.</source>
        <translation>检测 A 的 %1 与 B 的 %2。</translation>
    </message>
    <message>
        <source>A&apos;s %1 and B&apos;s %2: those types do not collide with each other.</source>
        <translation>A 的 %1 与 B 的 %2：这两个类型互不碰撞。</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 has a hitbox on this frame.</source>
        <translation>%1 和 %2 在此帧上都没有碰撞框。</translation>
    </message>
    <message>
        <source>%1 has no hitbox on this frame.</source>
        <translation>%1 在此帧上没有碰撞框。</translation>
    </message>
    <message>
        <source>Hitboxes: A blue, B orange; green: where they overlap</source>
        <translation>碰撞框：A 蓝色，B 橙色；绿色：重叠处</translation>
    </message>
    <message>
        <source>A&apos;s %1 overlaps B&apos;s %2 at %3.</source>
        <translation>A 的 %1 与 B 的 %2 在 %3 处重叠。</translation>
    </message>
    <message>
        <source>%1 has no hitbox on this frame</source>
        <translation>%1 在此帧上没有碰撞框</translation>
    </message>
    <message>
        <source>Tests the sprites&apos; own hitboxes, if their types collide. It is n/a while either frame has none.</source>
        <translation>检测精灵自己的碰撞框，前提是其类型会相互碰撞。任一帧没有碰撞框时不适用。</translation>
    </message>
    <message>
        <source>if a frame has no hitbox: return n/a</source>
        <translation>若某一帧没有碰撞框：返回不适用</translation>
    </message>
    <message>
        <source>for each hitbox a of A, and b of B:</source>
        <translation>对 A 的每个碰撞框 a 和 B 的每个碰撞框 b：</translation>
    </message>
    <message>
        <source>    if their types do not collide: skip the pair</source>
        <translation>    若两者的类型互不碰撞：跳过这一对</translation>
    </message>
    <message>
        <source>    if their insides overlap: return hit</source>
        <translation>    若两者的内部重叠：返回命中</translation>
    </message>
    <message>
        <source>hulls</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>The convex hull of the solid pixels, by separating axes.</source>
        <translation>实心像素的凸包，用分离轴检测。</translation>
    </message>
    <message>
        <source>a, b = the convex hulls of the solid pixels</source>
        <translation>a, b = 实心像素的凸包</translation>
    </message>
    <message>
        <source>for each axis perpendicular to an edge of a or b:</source>
        <translation>对垂直于 a 或 b 某条边的每条轴：</translation>
    </message>
    <message>
        <source>oriented boxes</source>
        <translation>有向包围盒</translation>
    </message>
    <message>
        <source>Oriented box</source>
        <translation>有向包围盒</translation>
    </message>
    <message>
        <source>The smallest-area rectangle around the solid pixels, by separating axes.</source>
        <translation>包围实心像素且面积最小的矩形，用分离轴检测。</translation>
    </message>
    <message>
        <source>a, b = the smallest rectangles, at any angle</source>
        <translation>a, b = 任意角度下的最小矩形</translation>
    </message>
    <message>
        <source>tight boxes</source>
        <translation>紧包围盒</translation>
    </message>
    <message>
        <source>Tight box</source>
        <translation>紧包围盒</translation>
    </message>
    <message>
        <source>The axis-aligned box of the posed solid pixels.</source>
        <translation>当前位姿下实心像素的轴对齐包围盒。</translation>
    </message>
    <message>
        <source>a, b = the upright boxes of the solid pixels</source>
        <translation>a, b = 实心像素的轴对齐包围盒</translation>
    </message>
    <message>
        <source>for each axis of x and y:</source>
        <translation>对 x 轴和 y 轴：</translation>
    </message>
    <message>
        <source>Cyan spans %1 of the %2 cells, which is %3 x %4 px at %5.</source>
        <translation>在 %2 的网格中，青色的范围为 %1 格，即 %5 处的 %3 x %4 px。</translation>
    </message>
    <message>
        <source>The only cyan cell of the %1 canvas is (0, 0), and for that Flash&apos;s getColorBoundsRect returns an empty rectangle.</source>
        <translation>%1 的画布上唯一的青色单元格是 (0, 0)，此时 Flash 的 getColorBoundsRect 返回空矩形。</translation>
    </message>
    <message>
        <source>No cell of the %1 canvas turned cyan.</source>
        <translation>%1 的画布上没有单元格变成青色。</translation>
    </message>
    <message>
        <source>The boxes share %1 x %2 px, which at accuracy %3 is less than one cell across.</source>
        <translation>包围盒重叠 %1 x %2 px，在精度 %3 下不足一个单元格宽。</translation>
    </message>
    <message>
        <source>At accuracy %1, the %2 x %3 px that the boxes share are %4 cells.</source>
        <translation>精度为 %1 时，包围盒重叠的 %2 x %3 px 对应 %4 个单元格。</translation>
    </message>
    <message>
        <source>Each cell takes the pixel of A under its centre, as (255, 0, 0).</source>
        <translation>每个单元格取其中心处 A 的像素，画成 (255, 0, 0)。</translation>
    </message>
    <message>
        <source>White on black stays white. On red, the difference is cyan (0, 255, 255).</source>
        <translation>白色画在黑色上仍是白色；画在红色上，差值为青色 (0, 255, 255)。</translation>
    </message>
    <message>
        <source>Its canvas: A red, B white, overlap cyan</source>
        <translation>其画布：A 红色，B 白色，重叠处青色</translation>
    </message>
    <message>
        <source>tink&apos;s HitTest</source>
        <translation>tink 的 HitTest</translation>
    </message>
    <message>
        <source>The difference blend on a canvas of only the boxes&apos; intersection, at a chosen accuracy.</source>
        <translation>按所选精度，只在包围盒交集大小的画布上做差值混合。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Samples per pixel: below 1 is quicker and coarser, above 1 finer.</source>
        <translation>每像素的采样数：小于 1 更快但更粗糙，大于 1 更精细。</translation>
    </message>
    <message>
        <source>if they share less than one cell: return miss</source>
        <translation>若重叠不足一个单元格：返回未命中</translation>
    </message>
    <message>
        <source>canvas = black, the shared part times accuracy</source>
        <translation>canvas = 黑色，大小为重叠部分乘以精度</translation>
    </message>
    <message>
        <source>draw B in white, with the DIFFERENCE blend</source>
        <translation>用白色绘制 B，混合模式为 DIFFERENCE</translation>
    </message>
    <message>
        <source>if getColorBoundsRect(cyan) is not empty: return hit</source>
        <translation>若 getColorBoundsRect(cyan) 非空：返回命中</translation>
    </message>
    <message>
        <source>
i = %1
j = %2</source>
        <translation>
i = %1
j = %2</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation> %1 的%2</translation>
    </message>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message>
        <source>The scan of the %1 intersection stops at %2, where the alphas are %3 and %4</source>
        <translation>对 %1 交集的扫描停在 %2，此处的 Alpha 为 %3 和 %4</translation>
    </message>
    <message>
        <source>There is nothing to scan, because the boxes are %1 px apart</source>
        <translation>包围盒相距 %1 px，因此无需扫描</translation>
    </message>
    <message>
        <source>There is nothing to scan, because the boxes only touch</source>
        <translation>包围盒仅相接，因此无需扫描</translation>
    </message>
    <message>
        <source>At every pixel of the %1 intersection one of the alphas is 0</source>
        <translation>在 %1 交集的每个像素上，都有一方的 Alpha 为 0</translation>
    </message>
    <message>
        <source>%1; it ignores %2.</source>
        <translation>%1；此方法忽略了%2。</translation>
    </message>
    <message>
        <source>The upright frames share %1 px.</source>
        <translation>未旋转的两帧重叠 %1 px。</translation>
    </message>
    <message>
        <source>The frames as XNA places them; green: first hit</source>
        <translation>按 XNA 方式放置的帧；绿色：首个命中</translation>
    </message>
    <message>
        <source>XNA per-pixel</source>
        <translation>XNA 逐像素</translation>
    </message>
    <message>
        <source>Scans the intersection of two upright rectangles for a pixel where both alphas are not 0. Knows no rotation, scale or flip.</source>
        <translation>扫描两个轴对齐矩形的交集，寻找双方 Alpha 都不为 0 的像素。不考虑旋转、缩放和翻转。</translation>
    </message>
    <message>
        <source>shared = the intersection of the two rectangles</source>
        <translation>shared = 两个矩形的交集</translation>
    </message>
    <message>
        <source>for each y, x in shared:</source>
        <translation>对 shared 中的每个 y, x：</translation>
    </message>
    <message>
        <source>    if A[i].alpha and B[j].alpha: return hit</source>
        <translation>    若 A[i].alpha 且 B[j].alpha：返回命中</translation>
    </message>
    <message>
        <source>A&apos;s pixels, and where their corners land on B</source>
        <translation>A 的像素，以及各像素角点在 B 上的落点</translation>
    </message>
    <message>
        <source>outside B</source>
        <translation>在 B 之外</translation>
    </message>
    <message>
        <source>A&apos;s pixel %1 lands at %2 in B&apos;s coordinates, which rounds to %3: %4.</source>
        <translation>A 的像素 %1 落在 B 坐标系中的 %2，舍入为 %3：%4。</translation>
    </message>
    <message>
        <source>The corner of A&apos;s pixel %1 rounds to B&apos;s pixel %2, and their alphas are %3 and %4.</source>
        <translation>A 的像素 %1 的角点舍入到 B 的像素 %2，两者的 Alpha 为 %3 和 %4。</translation>
    </message>
    <message>
        <source>Of A&apos;s %1, %2 land inside B by their top-left corners, but none where both alphas are above 0.</source>
        <translation>A 的 %1中，有 %2 个的左上角变换到 B 的坐标系并舍入后落在 B 内，但没有一处双方的 Alpha 都大于 0。</translation>
    </message>
    <message>
        <source>XNA transformed</source>
        <translation>XNA 矩阵变换</translation>
    </message>
    <message>
        <source>Carries the corner of each pixel of A into B&apos;s coordinates and rounds it. A against B can differ from B against A.</source>
        <translation>将 A 每个像素的角点变换到 B 的坐标系并舍入。用 A 检测 B 与用 B 检测 A，结果可能不同。</translation>
    </message>
    <message>
        <source>toB = A&apos;s matrix, then the inverse of B&apos;s</source>
        <translation>toB = A 的矩阵，再乘 B 的逆矩阵</translation>
    </message>
    <message>
        <source>for each pixel p of A:</source>
        <translation>对 A 的每个像素 p：</translation>
    </message>
    <message>
        <source>    q = round(toB * p); if q is outside B: go on</source>
        <translation>    q = round(toB * p)；若 q 在 B 之外：继续</translation>
    </message>
    <message>
        <source>    if A[p].alpha and B[q].alpha: return hit</source>
        <translation>    若 A[p].alpha 且 B[q].alpha：返回命中</translation>
    </message>
    <message>
        <source>hitbox &apos;%1&apos;</source>
        <translation>碰撞框“%1”</translation>
    </message>
    <message>
        <source>it has no area, and is left out</source>
        <translation>没有面积，已略去</translation>
    </message>
    <message>
        <source>its outlines cross, so it is written as the parts that they enclose</source>
        <translation>轮廓相交，因此按轮廓围成的各部分写出</translation>
    </message>
    <message>
        <source>the format has no capsules, so it is approximated by a polygon</source>
        <translation>该格式不支持胶囊，因此用多边形近似</translation>
    </message>
    <message>
        <source>the format has no capsules, so it is approximated by a box and two circles</source>
        <translation>该格式不支持胶囊，因此用一个矩形和两个圆近似</translation>
    </message>
    <message>
        <source>vertices of its chain that are too close for the engine are joined</source>
        <translation>链形状中对引擎而言过近的顶点已合并</translation>
    </message>
    <message>
        <source>its piece at %1 is too small for its distance from the pivot: the engine&apos;s 32-bit sums would give it no area. Remove it, or move the pivot nearer</source>
        <translation>位于 %1 的凸块太小，离轴心点又太远：引擎的 32 位运算会把它的面积算成零。请将其移除，或把轴心点移近</translation>
    </message>
    <message>
        <source>detail that is too fine for the engine is moved by less than a pixel</source>
        <translation>对引擎而言过细的细节已略作移动，幅度不足一个像素</translation>
    </message>
    <message>
        <source>%1 m between vertices and %2 m of thickness</source>
        <translation>顶点间距 %1 m、厚度 %2 m</translation>
    </message>
    <message>
        <source>%1 m between vertices</source>
        <translation>顶点间距 %1 m</translation>
    </message>
    <message>
        <source>its piece at %1 is under the engine&apos;s limit of %2, and at %3 pixels per metre %4 m is %5 px; use fewer pixels per metre, or a simpler or larger shape</source>
        <translation>位于 %1 的凸块低于引擎的下限（%2），每米 %3 像素时 %4 m 相当于 %5 px；请减少每米像素数，或改用更简单或更大的形状</translation>
    </message>
    <message>
        <source>hitbox &apos;%1&apos;: %2, so it has no effect on the physics</source>
        <translation>碰撞框“%1”：%2，因此对物理没有影响</translation>
    </message>
    <message>
        <source>its shapes are too small for their distance from the pivot: the engine&apos;s 32-bit sums would give a moving body no inertia. Move the pivot nearer, or make it static</source>
        <translation>形状太小，离轴心点又太远：引擎的 32 位运算会把运动刚体的转动惯量算成零。请把轴心点移近，或将其设为静态</translation>
    </message>
    <message>
        <source>exported as %1, because its name cannot be a file&apos;s</source>
        <translation>其名称不能用作文件名，已导出为 %1</translation>
    </message>
    <message>
        <source>exported as %1, because its name is taken</source>
        <translation>其名称已被占用，已导出为 %1</translation>
    </message>
    <message>
        <source>exported as %1, because its name is taken by %2; rename one of them to have the same names in every folder</source>
        <translation>其名称已被 %2 占用，已导出为 %1；重命名其中之一，即可在各文件夹中保持名称一致</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>and %1 more like these</source>
        <translation>另有 %1 条类似信息</translation>
    </message>
    <message>
        <source>in one file, a tileset keeps only its pictures, shapes and animations</source>
        <translation>合为一个文件时，图块集只保留图片、形状和动画</translation>
    </message>
    <message>
        <source>%1: a posed tileset is made anew, with only its pictures, shapes and animations</source>
        <translation>%1：带位姿的图块集会重新生成，只含图片、形状和动画</translation>
    </message>
    <message>
        <source>it has no hitbox, so nothing will collide with it</source>
        <translation>没有碰撞框，因此不会与任何物体碰撞</translation>
    </message>
    <message>
        <source>its objects have the class &apos;%1&apos;, and only those with none or &apos;%2&apos; are solid</source>
        <translation>其对象的类为“%1”，而只有无类或类为“%2”的对象才是实体</translation>
    </message>
    <message>
        <source>two inputs need the file %1; rename one of them</source>
        <translation>两个输入都需要文件 %1；请重命名其中之一</translation>
    </message>
    <message>
        <source>exported as %1, because other art in the file has its name</source>
        <translation>文件中已有同名素材，已导出为 %1</translation>
    </message>
    <message>
        <source>its automatic shape is %1 wrong: it misses %2 of %3 solid pixels and adds %4.</source>
        <translation>自动形状的误差为 %1：%3 个实心像素中遗漏 %2 个，另多出 %4 个。</translation>
    </message>
    <message>
        <source>its automatic shapes are badly wrong on %1 of %2 frames, and %3 wrong on &apos;%4&apos;.</source>
        <translation>自动形状在 %2 帧中有 %1 帧误差很大，在“%4”上误差为 %3。</translation>
    </message>
    <message>
        <source>For more detail use --shape polygon --tolerance 0.5, or Auto-fit by tolerance in the editor; or export a mask</source>
        <translation>如需更多细节，请使用 --shape polygon --tolerance 0.5，或在编辑器中按容差自动拟合；也可以导出遮罩</translation>
    </message>
    <message>
        <source>the frames of %1 differ in size and each has its centre for a pivot, so art that stands still may jump by up to %2 px. Give them one pivot, as with --pose pivot-x=%3,pivot-y=%4, or set the animation&apos;s pivot in the editor</source>
        <translation>%1 的各帧尺寸不同，且都以中心为轴心点，静止的画面可能跳动多达 %2 px。请统一轴心点，如使用 --pose pivot-x=%3,pivot-y=%4，或在编辑器中设置动画的轴心点</translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;; the formats are %2</source>
        <translation>没有格式“%1”；可用的格式有 %2</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>Outlines as chains</source>
        <translation>轮廓用链形状</translation>
    </message>
    <message>
        <source>Write outlines as closed loops, so that nothing catches on a level&apos;s seams</source>
        <translation>将轮廓写为闭环，避免物体卡在关卡的接缝上</translation>
    </message>
    <message>
        <source>The game&apos;s scale</source>
        <translation>游戏的比例尺</translation>
    </message>
    <message>
        <source>%1: hitbox &apos;%2&apos;: it reaches past the engine&apos;s limit of 100,000 m; use more pixels per metre</source>
        <translation>%1：碰撞框“%2”：超出了引擎 100,000 m 的上限；请增加每米像素数</translation>
    </message>
    <message>
        <source>Box2D 2.4 and 3</source>
        <translation>Box2D 2.4 和 3</translation>
    </message>
    <message>
        <source>Convex pieces and circles in metres, y up from the pivot</source>
        <translation>凸块和圆，单位为米，以轴心点为原点，y 轴向上</translation>
    </message>
    <message>
        <source>its scene takes %1 MiB and will load slowly; use --texture file, or fit with fewer vertices</source>
        <translation>其场景占 %1 MiB，加载会很慢；请使用 --texture file，或用更少的顶点拟合</translation>
    </message>
    <message>
        <source>it has no solid hitbox, so its root has no shape: it falls through floors and nothing is stopped by it. Draw one of the type &apos;%1&apos;</source>
        <translation>没有实体碰撞框，因此根节点没有形状：它会穿过地面，也挡不住任何物体。请绘制一个“%1”类型的碰撞框</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation>Godot 3</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Embedded, if it is small</source>
        <translation>较小时内嵌</translation>
    </message>
    <message>
        <source>Embedded in the scene</source>
        <translation>内嵌在场景中</translation>
    </message>
    <message>
        <source>A PNG file beside the scene</source>
        <translation>场景旁的 PNG 文件</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>its picture is past the limit of 2,048 x 2,048 px for embedding; use --texture file</source>
        <translation>图片超出了内嵌上限 2,048 x 2,048 px；请使用 --texture file</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; is past Godot&apos;s limit of %2 physics layers; remove other types</source>
        <translation>类型“%1”超出了 Godot 的 %2 个物理层上限；请移除其他类型</translation>
    </message>
    <message>
        <source>Godot has no collision groups, so &apos;group&apos; has no effect there</source>
        <translation>Godot 没有碰撞组，因此“group”在其中无效</translation>
    </message>
    <message>
        <source>a TileSet needs its picture; use --texture file or embed</source>
        <translation>TileSet 需要图片；请使用 --texture file 或 embed</translation>
    </message>
    <message>
        <source>the sheet of its frames</source>
        <translation>各帧拼成的精灵表</translation>
    </message>
    <message>
        <source>a tile has no circles, so they are approximated by polygons</source>
        <translation>图块不支持圆形，因此用多边形近似</translation>
    </message>
    <message>
        <source>its frames differ in size, so each stands at the bottom left of a tile of %1 px</source>
        <translation>各帧尺寸不同，因此每帧都放在 %1 px 图块的左下角</translation>
    </message>
    <message>
        <source>its animations are left out: Godot needs their frames in adjacent cells that are not used as tiles</source>
        <translation>动画已略去，因为 Godot 的图块动画只能使用一排本身不是图块的连续单元格</translation>
    </message>
    <message>
        <source>Godot 4 TileSet</source>
        <translation>Godot 4 TileSet</translation>
    </message>
    <message>
        <source>A TileSet for a TileMapLayer: a tile for each frame, and a physics layer for each type</source>
        <translation>用于 TileMapLayer 的 TileSet：每帧一个图块，每个类型一个物理层</translation>
    </message>
    <message>
        <source>it has circles, from which most copies of BodyEditorLoader forget to take the origin; the manual has the line to mend</source>
        <translation>其中含有圆形，而多数版本的 BodyEditorLoader 忘了对圆减去原点；手册中给出了需要修改的那一行</translation>
    </message>
    <message>
        <source>libGDX</source>
        <translation>libGDX</translation>
    </message>
    <message>
        <source>Bodies for BodyEditorLoader, with the frame&apos;s width as the unit</source>
        <translation>用于 BodyEditorLoader 的刚体，以帧宽为单位</translation>
    </message>
    <message>
        <source>LÖVE takes no scale below 1 pixel per metre</source>
        <translation>LÖVE 不接受低于每米 1 像素的比例</translation>
    </message>
    <message>
        <source>its frames and animations are past LuaJIT&apos;s limit of %1</source>
        <translation>帧和动画超出了 LuaJIT 的上限 %1</translation>
    </message>
    <message>
        <source>%1: its pieces are past LuaJIT&apos;s limit of %2; fit with fewer vertices</source>
        <translation>%1：凸块超出了 LuaJIT 的上限 %2；请用更少的顶点拟合</translation>
    </message>
    <message>
        <source>LÖVE</source>
        <translation>LÖVE</translation>
    </message>
    <message>
        <source>A Lua table of convex pieces and circles for love.physics</source>
        <translation>用于 love.physics 的 Lua 表，含凸块和圆</translation>
    </message>
    <message>
        <source>Mask: C header</source>
        <translation>遮罩：C 头文件</translation>
    </message>
    <message>
        <source>Packed rows and an overlap function, for C99 and C++</source>
        <translation>按位打包的行及重叠检测函数，适用于 C99 和 C++</translation>
    </message>
    <message>
        <source>Mask: JSON runs</source>
        <translation>遮罩：JSON 游程</translation>
    </message>
    <message>
        <source>The start and length of each solid run, row by row</source>
        <translation>逐行列出每段实心游程的起点和长度</translation>
    </message>
    <message>
        <source>Mask: PBM</source>
        <translation>遮罩：PBM</translation>
    </message>
    <message>
        <source>One bit a pixel, 1 where solid; one image a frame</source>
        <translation>每像素一位，实心为 1；每帧一张图像</translation>
    </message>
    <message>
        <source>Mask: PNG</source>
        <translation>遮罩：PNG</translation>
    </message>
    <message>
        <source>White where solid and transparent elsewhere; several frames as a sheet with an index</source>
        <translation>实心处为白色，其余透明；多帧时为带索引的精灵表</translation>
    </message>
    <message>
        <source>Animations file</source>
        <translation>动画文件</translation>
    </message>
    <message>
        <source>Also write the animations, for Phaser&apos;s load.animation</source>
        <translation>同时写出动画，供 Phaser 的 load.animation 使用</translation>
    </message>
    <message>
        <source>Phaser 3 (Matter)</source>
        <translation>Phaser 3 (Matter)</translation>
    </message>
    <message>
        <source>A Matter body for each frame, of convex pieces and circles</source>
        <translation>每帧一个 Matter 刚体，由凸块和圆组成</translation>
    </message>
    <message>
        <source>Any engine (JSON)</source>
        <translation>任意引擎 (JSON)</translation>
    </message>
    <message>
        <source>Frames, pivots, types, outlines and convex pieces, in pixels</source>
        <translation>帧、轴心点、类型、轮廓和凸块，单位为像素</translation>
    </message>
    <message>
        <source>Convex pieces</source>
        <translation>凸块</translation>
    </message>
    <message>
        <source>Cut concave shapes into convex pieces, which Phaser&apos;s Matter takes as they are</source>
        <translation>将凹形切成凸块，供 Phaser 的 Matter 直接使用</translation>
    </message>
    <message>
        <source>Phaser&apos;s Matter drops small parts of concave shapes, and may lose some on tiles such as %2 (%1 in all); for Phaser, export convex pieces with --convex</source>
        <translation>Phaser 的 Matter 会丢弃凹形的细小部分，%2 等图块（共 %1 个）可能受影响；用于 Phaser 时，请用 --convex 导出凸块</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Tiled</translation>
    </message>
    <message>
        <source>A tileset with collision objects. An opened tileset is written as a copy that keeps its other data; Replace Tileset in Tiled switches a map to it</source>
        <translation>带碰撞对象的图块集。已打开的图块集会写成保留其他数据的副本；在 Tiled 中用“替换图块集”即可让地图改用它</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; is left out, as each of its tiles starts another</source>
        <translation>动画“%1”已略去，因为它的每个图块都已是其他动画的起点</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; plays once, but Tiled loops all</source>
        <translation>动画“%1”只播放一次，但 Tiled 会循环所有动画</translation>
    </message>
    <message>
        <source>Unity filters by the layers that are named like the types, so &apos;category&apos;, &apos;mask&apos; and &apos;group&apos; have no effect there</source>
        <translation>Unity 按与类型同名的层过滤，因此“category”“mask”和“group”在其中无效</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Collider paths, and a component that switches them with the sprite</source>
        <translation>碰撞体路径，以及随精灵切换路径的组件</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>每单位像素数</translation>
    </message>
    <message>
        <source>%1: the game builds with only one copy of this file, so delete this one</source>
        <translation>%1：此文件只能有一份，否则游戏无法构建，请删除这一份</translation>
    </message>
    <message>
        <source>%1: this is not the current version, and a second copy would break the game&apos;s build. Delete it and export again</source>
        <translation>%1：这不是当前版本，而再写一份会导致游戏无法构建。请删除后重新导出</translation>
    </message>
    <message>
        <source>its alpha threshold differs from that of the other masks in the file</source>
        <translation>其 Alpha 阈值与文件中其他遮罩的不同</translation>
    </message>
    <message>
        <source>as posed</source>
        <translation>应用位姿后</translation>
    </message>
    <message>
        <source>two exports would write this file; give one of them another folder</source>
        <translation>两个导出都会写入此文件；请为其中之一另选文件夹</translation>
    </message>
    <message>
        <source>the export would overwrite this input; choose another folder</source>
        <translation>导出会覆盖此输入；请另选文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>the format has one material and one filter for a body, so these take their first solid hitbox&apos;s: %1</source>
        <translation>该格式的每个刚体只有一种材质和一个过滤器，因此以下各项取其首个实体碰撞框的值：%1</translation>
    </message>
    <message>
        <source>the collision category of hitbox &apos;%1&apos; is past the 16 bits of Box2D 2; remove other types, or set its category</source>
        <translation>碰撞框“%1”的碰撞类别位（category）超出了 Box2D 2 的 16 位；请移除其他类型，或自行设置其 category</translation>
    </message>
    <message>
        <source>the angle is not a finite number</source>
        <translation>角度不是有限的数</translation>
    </message>
    <message>
        <source>the position is past the limit of %1 px from the origin</source>
        <translation>位置超出了距原点 %1 px 的上限</translation>
    </message>
    <message>
        <source>the pivot is past the limit of %1 px from the frame&apos;s corner</source>
        <translation>轴心点超出了距帧角 %1 px 的上限</translation>
    </message>
    <message>
        <source>the scale is past the limit of 1/64 to 64; to mirror a sprite, flip it</source>
        <translation>缩放超出了 1/64 到 64 的范围；要镜像精灵，请使用翻转</translation>
    </message>
    <message>
        <source>the posed box of %1 px is past the limit of %2 px a side</source>
        <translation>应用位姿后的包围盒为 %1 px，超出了边长上限 %2 px</translation>
    </message>
    <message>
        <source>its APNG control data is damaged</source>
        <translation>APNG 控制数据已损坏</translation>
    </message>
    <message>
        <source>it lies outside the %1 image</source>
        <translation>位于 %1 的图像之外</translation>
    </message>
    <message>
        <source>the APNG data is damaged: a checksum is wrong</source>
        <translation>APNG 数据已损坏：校验和错误</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>the APNG data is damaged: it announces %1 frames and holds %2</source>
        <translation>APNG 数据已损坏：声明了 %1 帧，实有 %2 帧</translation>
    </message>
    <message>
        <source>%1: skipped: %2</source>
        <translation>%1：已跳过：%2</translation>
    </message>
    <message>
        <source>the Aseprite data is damaged: %1</source>
        <translation>Aseprite 数据已损坏：%1</translation>
    </message>
    <message>
        <source>no colour mode has %1 bits</source>
        <translation>没有 %1 位的颜色模式</translation>
    </message>
    <message>
        <source>its header is wrong</source>
        <translation>文件头有误</translation>
    </message>
    <message>
        <source>a chunk ends early</source>
        <translation>数据块提前结束</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; is of a kind that Hitlab does not know</source>
        <translation>Hitlab 无法识别图层“%1”的类型</translation>
    </message>
    <message>
        <source>the layers are nested past the limit of %1 levels</source>
        <translation>图层的嵌套超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>a cel belongs to no layer</source>
        <translation>有单元格（cel）不属于任何图层</translation>
    </message>
    <message>
        <source>a cel is of a kind that Hitlab does not know</source>
        <translation>Hitlab 无法识别某个单元格（cel）的类型</translation>
    </message>
    <message>
        <source>a cel links to one in frame %1 that does not exist</source>
        <translation>有单元格（cel）链接到第 %1 帧中不存在的单元格</translation>
    </message>
    <message>
        <source>a tilemap&apos;s tiles are of an impossible size</source>
        <translation>图块地图的图块尺寸不合法</translation>
    </message>
    <message>
        <source>it has no layer &apos;%1&apos;; its layers are %2</source>
        <translation>没有图层“%1”；现有图层为 %2</translation>
    </message>
    <message>
        <source>it has no layer &apos;%1&apos; to leave out</source>
        <translation>没有可排除的图层“%1”</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has %2 separate marks on frame %3, past the limit of %4 hitboxes; if it is art, give it another name</source>
        <translation>图层“%1”在第 %3 帧上有 %2 个独立标记，超出了 %4 个碰撞框的上限；如果它是画面内容，请改用其他名称</translation>
    </message>
    <message>
        <source>a cel</source>
        <translation>单元格（cel）</translation>
    </message>
    <message>
        <source>the Aseprite data is damaged: a tilemap has no tileset</source>
        <translation>Aseprite 数据已损坏：图块地图没有图块集</translation>
    </message>
    <message>
        <source>a tileset is kept in another file; embed it in Aseprite</source>
        <translation>有图块集保存在其他文件中；请在 Aseprite 中将其内嵌</translation>
    </message>
    <message>
        <source>a tileset is past the limit of %1 pixels</source>
        <translation>图块集超出了 %1 像素的上限</translation>
    </message>
    <message>
        <source>its layers are past the limit of %1 pixels together</source>
        <translation>各图层合计超出了 %1 像素的上限</translation>
    </message>
    <message>
        <source>the Aseprite data is damaged: a cel does not hold the pixels that it declares</source>
        <translation>Aseprite 数据已损坏：单元格（cel）的像素与其声明不符</translation>
    </message>
    <message>
        <source>its scale of %1 is not applied: sizes and shapes are in the pixels of its image, so divide them by %1 for an engine that draws the art at its original size</source>
        <translation>未应用其缩放比例 %1：尺寸和形状以图像像素为单位，若引擎按原始尺寸绘制素材，请将它们除以 %1</translation>
    </message>
    <message>
        <source>its size is negative</source>
        <translation>尺寸为负</translation>
    </message>
    <message>
        <source>%1 of its %2 frames cannot be read, and each becomes one transparent pixel; the first is %3</source>
        <translation>%2 帧中有 %1 帧无法读取，均已变为一个透明像素；第一个是 %3</translation>
    </message>
    <message>
        <source>it has no size, and becomes one transparent pixel</source>
        <translation>没有尺寸，已变为一个透明像素</translation>
    </message>
    <message>
        <source>its pivot is too far away, and is ignored</source>
        <translation>轴心点过远，已忽略</translation>
    </message>
    <message>
        <source>its edges lie between pixels, and are rounded</source>
        <translation>边缘位于像素之间，已取整</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos;</source>
        <translation>帧“%1”</translation>
    </message>
    <message>
        <source>the atlas lists no frames</source>
        <translation>图集未列出任何帧</translation>
    </message>
    <message>
        <source>it is packed as polygons, so a frame may show parts of its neighbours; pack it as rectangles</source>
        <translation>按多边形打包，帧中可能出现相邻帧的部分内容；请按矩形打包</translation>
    </message>
    <message>
        <source>it reaches past the edge of its %1 page, and is transparent there</source>
        <translation>超出了 %1 图集页的边缘，超出部分为透明</translation>
    </message>
    <message>
        <source>its picture reaches too far past its untrimmed size, and is cut there</source>
        <translation>图片超出其裁剪前的尺寸过多，已截断</translation>
    </message>
    <message>
        <source>its picture reaches past its untrimmed size, so the frame grows to hold it</source>
        <translation>图片超出了其裁剪前的尺寸，帧已相应扩大</translation>
    </message>
    <message>
        <source>its page %1</source>
        <translation>图集页 %1</translation>
    </message>
    <message>
        <source>it names the image &apos;%1&apos;, which Hitlab does not read; using %2</source>
        <translation>指定的图像“%1”是 Hitlab 无法读取的格式；改用 %2</translation>
    </message>
    <message>
        <source>it names the image &apos;%1&apos;, which is too small for its frames; using %2</source>
        <translation>指定的图像“%1”太小，容不下各帧；改用 %2</translation>
    </message>
    <message>
        <source>it names the image &apos;%1&apos;, which is used, but a different %2 lies beside it; if the game loads that one, correct the name in the atlas</source>
        <translation>已使用指定的图像“%1”，但旁边另有一个不同的 %2；如果游戏加载的是后者，请更正图集中的名称</translation>
    </message>
    <message>
        <source>its page %1 is %2 px, but the atlas was made for %3</source>
        <translation>图集页 %1 为 %2 px，但图集是按 %3 制作的</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour such as &apos;#ff00ff&apos;</source>
        <translation>“%1”不是形如 &apos;#ff00ff&apos; 的颜色</translation>
    </message>
    <message>
        <source>this is a file that Godot made when it imported an image; open the image itself</source>
        <translation>这是 Godot 导入图像时生成的文件；请打开图像本身</translation>
    </message>
    <message>
        <source>this is a Unity .meta file, which Hitlab does not read; open the image beside it, and slice that with a grid or by islands</source>
        <translation>这是 Unity 的 .meta 文件，Hitlab 无法读取；请打开旁边的图像，再按网格或连通区域切分</translation>
    </message>
    <message>
        <source>this is a Unity asset, which Hitlab does not read; open the sprites&apos; images, or pack them as a JSON atlas</source>
        <translation>这是 Unity 资源，Hitlab 无法读取；请打开精灵的图像，或将其打包为 JSON 图集</translation>
    </message>
    <message>
        <source>this is a Cocos Creator .meta file, which Hitlab does not read; open the image or the .plist beside it</source>
        <translation>这是 Cocos Creator 的 .meta 文件，Hitlab 无法读取；请打开旁边的图像或 .plist</translation>
    </message>
    <message>
        <source>this is an Adobe Animate texture atlas, which holds parts and not whole frames; in Animate, use Generate Sprite Sheet with the Starling or JSON format</source>
        <translation>这是 Adobe Animate 纹理图集，其中是部件而非完整的帧；请在 Animate 中用“生成 Sprite 表”导出为 Starling 或 JSON 格式</translation>
    </message>
    <message>
        <source>this is an Adobe Animate or Flash file, which Hitlab does not read; in Animate, use Generate Sprite Sheet with the Starling or JSON format</source>
        <translation>这是 Adobe Animate 或 Flash 文件，Hitlab 无法读取；请在 Animate 中用“生成 Sprite 表”导出为 Starling 或 JSON 格式</translation>
    </message>
    <message>
        <source>this is a Photoshop document, which Hitlab does not read; export it as a PNG, or one PNG a frame</source>
        <translation>这是 Photoshop 文档，Hitlab 无法读取；请导出为 PNG，或每帧一个 PNG</translation>
    </message>
    <message>
        <source>this is a Krita document, which Hitlab does not read; export it as a PNG, or render its animation as a sequence of PNGs</source>
        <translation>这是 Krita 文档，Hitlab 无法读取；请导出为 PNG，或将动画渲染为 PNG 序列</translation>
    </message>
    <message>
        <source>this is a GIMP document, which Hitlab does not read; export it as a PNG</source>
        <translation>这是 GIMP 文档，Hitlab 无法读取；请导出为 PNG</translation>
    </message>
    <message>
        <source>this is an OpenRaster document, which Hitlab does not read; export it as a PNG</source>
        <translation>这是 OpenRaster 文档，Hitlab 无法读取；请导出为 PNG</translation>
    </message>
    <message>
        <source>this is a Paint.NET document, which Hitlab does not read; save it as a PNG</source>
        <translation>这是 Paint.NET 文档，Hitlab 无法读取；请保存为 PNG</translation>
    </message>
    <message>
        <source>this is a Clip Studio document, which Hitlab does not read; export it as a PNG</source>
        <translation>这是 Clip Studio 文档，Hitlab 无法读取；请导出为 PNG</translation>
    </message>
    <message>
        <source>this is a PDF or an Illustrator document, which Hitlab does not read; export it as a PNG or an SVG</source>
        <translation>这是 PDF 或 Illustrator 文档，Hitlab 无法读取；请导出为 PNG 或 SVG</translation>
    </message>
    <message>
        <source>this is a Piskel document, which Hitlab does not read; export it as a PNG sprite sheet</source>
        <translation>这是 Piskel 文档，Hitlab 无法读取；请导出为 PNG 精灵表</translation>
    </message>
    <message>
        <source>this is a Pixelorama project, which Hitlab does not read; export it as a PNG sprite sheet</source>
        <translation>这是 Pixelorama 项目，Hitlab 无法读取；请导出为 PNG 精灵表</translation>
    </message>
    <message>
        <source>this is a Pyxel Edit document, which Hitlab does not read; export it as a PNG sprite sheet</source>
        <translation>这是 Pyxel Edit 文档，Hitlab 无法读取；请导出为 PNG 精灵表</translation>
    </message>
    <message>
        <source>this is a Spine skeleton or project, which Hitlab does not read; open its .atlas for the parts, or export the animation as a sequence of PNGs</source>
        <translation>这是 Spine 骨骼或项目，Hitlab 无法读取；请打开其 .atlas 以获取部件，或将动画导出为 PNG 序列</translation>
    </message>
    <message>
        <source>this is a DragonBones file, which Hitlab does not read; export the animation as a sequence of PNGs</source>
        <translation>这是 DragonBones 文件，Hitlab 无法读取；请将动画导出为 PNG 序列</translation>
    </message>
    <message>
        <source>this is a Spriter project, which Hitlab does not read; export the animation as a sequence of PNGs</source>
        <translation>这是 Spriter 项目，Hitlab 无法读取；请将动画导出为 PNG 序列</translation>
    </message>
    <message>
        <source>this is a TexturePacker project or engine sheet, which Hitlab does not read; publish it with the JSON (Hash) data format</source>
        <translation>这是 TexturePacker 项目或引擎专用精灵表，Hitlab 无法读取；请以 JSON (Hash) 数据格式发布</translation>
    </message>
    <message>
        <source>this is a CreateJS sprite sheet, which Hitlab does not read; export it as a JSON (Hash) or Starling atlas</source>
        <translation>这是 CreateJS 精灵表，Hitlab 无法读取；请导出为 JSON (Hash) 或 Starling 图集</translation>
    </message>
    <message>
        <source>this is a Defold atlas or tile source, which Hitlab does not read; open the images that it lists</source>
        <translation>这是 Defold 图集或图块源，Hitlab 无法读取；请打开其中列出的图像</translation>
    </message>
    <message>
        <source>this is a compressed GPU texture, which Hitlab does not read; export it as a PNG</source>
        <translation>这是压缩的 GPU 纹理，Hitlab 无法读取；请导出为 PNG</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, and not the file itself; fetch that with: git lfs pull</source>
        <translation>这是 Git LFS 指针，而非文件本身；请用此命令获取：git lfs pull</translation>
    </message>
    <message>
        <source>the GIF data is damaged</source>
        <translation>GIF 数据已损坏</translation>
    </message>
    <message>
        <source>the file holds no frames</source>
        <translation>文件中没有帧</translation>
    </message>
    <message>
        <source>frame %1 has no colour table</source>
        <translation>第 %1 帧没有颜色表</translation>
    </message>
    <message>
        <source>its inner padding of %1 px is taken off; an engine that keeps it draws the picture that much further right and down</source>
        <translation>已去除 %1 px 的内边距；保留内边距的引擎会把图片向右下方偏移同样的距离</translation>
    </message>
    <message>
        <source>it is marked as not trimmed, but has another sourceSize; that is used, as in HaxeFlixel, while Phaser and PixiJS ignore it</source>
        <translation>标记为未裁剪，但 sourceSize 不同；此处与 HaxeFlixel 一样采用该值，而 Phaser 和 PixiJS 会忽略它</translation>
    </message>
    <message>
        <source>it is not trimmed, so the offset in its spriteSourceSize is ignored</source>
        <translation>未经裁剪，因此忽略 spriteSourceSize 中的偏移</translation>
    </message>
    <message>
        <source>its pivot cannot be read, and is ignored</source>
        <translation>无法读取其 pivot，已忽略</translation>
    </message>
    <message>
        <source>its pivot and its anchor differ; the pivot is used, while PixiJS takes the anchor</source>
        <translation>其 pivot 与 anchor 不同；此处采用 pivot，而 PixiJS 采用 anchor</translation>
    </message>
    <message>
        <source>its duration cannot be read, and is ignored</source>
        <translation>无法读取其 duration，已忽略</translation>
    </message>
    <message>
        <source>an entry that cannot be read is left out: %1</source>
        <translation>已略去无法读取的条目：%1</translation>
    </message>
    <message>
        <source>the tag &apos;%1&apos; has the unknown direction &apos;%2&apos;, and plays forward</source>
        <translation>标签“%1”的方向“%2”未知，将正向播放</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; names frames that are not in this file</source>
        <translation>动画“%1”引用了此文件中没有的帧</translation>
    </message>
    <message>
        <source>this is a project, and only one opens at a time</source>
        <translation>这是项目文件，一次只能打开一个</translation>
    </message>
    <message>
        <source>this JSON is no atlas: it has neither &apos;frames&apos; nor &apos;textures&apos;</source>
        <translation>此 JSON 不是图集：既没有“frames”也没有“textures”</translation>
    </message>
    <message>
        <source>more frames are in %1, each of which opens as an atlas of its own</source>
        <translation>更多的帧在 %1 中，每个文件都可作为独立的图集打开</translation>
    </message>
    <message>
        <source>a JSON atlas</source>
        <translation>JSON 图集</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>its origin is not taken as its pivot</source>
        <translation>其 origin 未用作轴心点</translation>
    </message>
    <message>
        <source>%1 takes %2 whole numbers, not &apos;%3&apos;</source>
        <translation>%1 需要 %2 个整数，而不是“%3”</translation>
    </message>
    <message>
        <source>this %1 follows no frame name; a name may not hold a colon</source>
        <translation>此 %1 之前没有帧名；名称中不能含有冒号</translation>
    </message>
    <message>
        <source>its rotate is not true, false or a quarter turn, and is ignored</source>
        <translation>其 rotate 不是 true、false 或 90° 的倍数，已忽略</translation>
    </message>
    <message>
        <source>it has no bounds, nor xy and size; the file may be cut off</source>
        <translation>既没有 bounds，也没有 xy 和 size；文件可能被截断</translation>
    </message>
    <message>
        <source>a libGDX or Spine atlas</source>
        <translation>libGDX 或 Spine 图集</translation>
    </message>
    <message>
        <source>only the first of its %1 images was read</source>
        <translation>只读取了 %1 张图像中的第一张</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>it is in version %1 of PhysicsEditor&apos;s format, and Hitlab knows only 4 and 5</source>
        <translation>其 PhysicsEditor 格式版本为 %1，而 Hitlab 只支持 4 和 5</translation>
    </message>
    <message>
        <source>its PhysicsEditor data is damaged, cut off, or of a version that Hitlab does not know</source>
        <translation>PhysicsEditor 数据已损坏、被截断，或其版本 Hitlab 无法识别</translation>
    </message>
    <message>
        <source>body &apos;%1&apos;</source>
        <translation>刚体“%1”</translation>
    </message>
    <message>
        <source>it keeps its shapes, but has no picture: %1</source>
        <translation>形状已保留，但没有图片：%1</translation>
    </message>
    <message>
        <source>its image is %1 px, but it was saved for %2, so its shapes may not fit</source>
        <translation>图像为 %1 px，但保存时为 %2，形状可能对不上</translation>
    </message>
    <message>
        <source>a shape without area is left out</source>
        <translation>已略去没有面积的形状</translation>
    </message>
    <message>
        <source>a shape is past the limit of %1 px from the frame&apos;s corner</source>
        <translation>有形状超出了距帧角 %1 px 的上限</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MiB for a PhysicsEditor project</source>
        <translation>超出了 PhysicsEditor 项目 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>a PhysicsEditor project</source>
        <translation>PhysicsEditor 项目</translation>
    </message>
    <message>
        <source>it is not %1 numbers in braces</source>
        <translation>不是花括号中的 %1 个数</translation>
    </message>
    <message>
        <source>this is a binary property list; convert it with: plutil -convert xml1</source>
        <translation>这是二进制属性列表；请用此命令转换：plutil -convert xml1</translation>
    </message>
    <message>
        <source>this property list is no atlas: it has no &apos;frames&apos;</source>
        <translation>此属性列表不是图集：没有“frames”</translation>
    </message>
    <message>
        <source>its aliases (%1) are not listed as frames of their own</source>
        <translation>其别名（%1）未列为独立的帧</translation>
    </message>
    <message>
        <source>a Cocos atlas</source>
        <translation>Cocos 图集</translation>
    </message>
    <message>
        <source>the file is cut off after its pixels, which are all there</source>
        <translation>文件在像素数据之后被截断，像素完整</translation>
    </message>
    <message>
        <source>it has an offset but no untrimmed size, so the offset is ignored</source>
        <translation>有偏移但没有裁剪前的尺寸，因此忽略偏移</translation>
    </message>
    <message>
        <source>it holds a &lt;TextureAtlas&gt; inside another element; save each as a file of its own</source>
        <translation>&lt;TextureAtlas&gt; 嵌在其他元素中；请将每个图集保存为单独的文件</translation>
    </message>
    <message>
        <source>it holds a &lt;%1&gt; element, where a Sparrow or Starling atlas has &lt;SubTexture&gt;</source>
        <translation>含有 &lt;%1&gt; 元素，而 Sparrow 或 Starling 图集在此处应为 &lt;SubTexture&gt;</translation>
    </message>
    <message>
        <source>elements that are not frames, such as &lt;%1&gt;, are ignored</source>
        <translation>已忽略不是帧的元素，如 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>a Sparrow atlas</source>
        <translation>Sparrow 图集</translation>
    </message>
    <message>
        <source>its picture %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>it is not a bitmap that can be read</source>
        <translation>不是可读取的位图</translation>
    </message>
    <message>
        <source>a picture in it</source>
        <translation>其中的图片</translation>
    </message>
    <message>
        <source>an inner &lt;%1&gt;</source>
        <translation>内层 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>rgba, hsl or eight-digit colours</source>
        <translation>rgba、hsl 或八位颜色值</translation>
    </message>
    <message>
        <source>a viewBox of other proportions than its size</source>
        <translation>与尺寸比例不同的 viewBox</translation>
    </message>
    <message>
        <source>it uses %1, which Qt&apos;s SVG renderer may get wrong; if the picture looks wrong, export it as PNG</source>
        <translation>使用了 %1，Qt 的 SVG 渲染器可能处理有误；若图片显示不对，请导出为 PNG</translation>
    </message>
    <message>
        <source>nothing in it was drawn; if it should show something, export it as PNG</source>
        <translation>没有绘制出任何内容；若本应有内容，请导出为 PNG</translation>
    </message>
    <message>
        <source>the TGA data is damaged</source>
        <translation>TGA 数据已损坏</translation>
    </message>
    <message>
        <source>the classes of the objects are past the limit of %1</source>
        <translation>对象的类超出了上限 %1</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>Tiled 图块集</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>the WebP data is damaged</source>
        <translation>WebP 数据已损坏</translation>
    </message>
    <message>
        <source>the WebP data is damaged at frame %1</source>
        <translation>WebP 数据在第 %1 帧处损坏</translation>
    </message>
    <message>
        <source>it has no layers to choose from; only an Aseprite file or a level has</source>
        <translation>没有可选的图层；只有 Aseprite 文件和关卡才有图层</translation>
    </message>
    <message>
        <source>it is not a Tiled map, so it is not read as a level</source>
        <translation>不是 Tiled 地图，因此不作为关卡读取</translation>
    </message>
    <message>
        <source>and %1 more warnings</source>
        <translation>另有 %1 条警告</translation>
    </message>
    <message>
        <source>no pixel has the key colour %1</source>
        <translation>没有像素是色键颜色 %1</translation>
    </message>
    <message>
        <source>it has %1 frames of its own, so it is not sliced</source>
        <translation>自带 %1 帧，因此不作切分</translation>
    </message>
    <message>
        <source>%1. Besides, %2</source>
        <translation>%1。此外，%2</translation>
    </message>
    <message>
        <source>its slices would be past the limit of %1 hitboxes</source>
        <translation>其切片会超出 %1 个碰撞框的上限</translation>
    </message>
    <message>
        <source>slice &apos;%1&apos;</source>
        <translation>切片“%1”</translation>
    </message>
    <message>
        <source>the file changed while it was read</source>
        <translation>文件在读取期间发生了更改</translation>
    </message>
    <message>
        <source>its content is not %1, nor anything else that Hitlab reads; it may be damaged or cut off</source>
        <translation>内容不是 %1，也不是 Hitlab 能读取的其他格式；可能已损坏或被截断</translation>
    </message>
    <message>
        <source>this is not an image or an atlas in a format that Hitlab reads</source>
        <translation>这不是 Hitlab 能读取的图像或图集格式</translation>
    </message>
    <message>
        <source>the file is cut off: its %1 data ends early</source>
        <translation>文件被截断：%1 数据提前结束</translation>
    </message>
    <message>
        <source>only the complete frames at its start are read (%1): %2</source>
        <translation>只读取了开头完整的帧（%1）：%2</translation>
    </message>
    <message>
        <source>it names no image; using %1</source>
        <translation>未指定图像；使用 %1</translation>
    </message>
    <message>
        <source>it names the image &apos;%1&apos;, which is not there; using %2</source>
        <translation>指定的图像“%1”不存在；改用 %2</translation>
    </message>
    <message>
        <source>it names no image, and there is no %1.png beside it</source>
        <translation>未指定图像，旁边也没有 %1.png</translation>
    </message>
    <message>
        <source>its page &apos;%1&apos; is missing</source>
        <translation>缺少图集页“%1”</translation>
    </message>
    <message>
        <source>the PNG data is damaged: it does not start with a header</source>
        <translation>PNG 数据已损坏：开头不是文件头</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for %1 images is not installed</source>
        <translation>未安装 Qt 的 %1 图像插件</translation>
    </message>
    <message>
        <source>the %1 data is damaged or cut off</source>
        <translation>%1 数据已损坏或被截断</translation>
    </message>
    <message>
        <source>it has no islands, as every pixel is transparent</source>
        <translation>所有像素都是透明的，因此没有连通区域</translation>
    </message>
    <message>
        <source>no whole cell of %1 px fits in the %2 image</source>
        <translation>%2 的图像容不下一个完整的 %1 px 单元格</translation>
    </message>
    <message>
        <source>the tags are past the limit of %1 frames together</source>
        <translation>各标签合计超出了 %1 帧的上限</translation>
    </message>
    <message>
        <source>it is left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>it is shortened</source>
        <translation>已缩短</translation>
    </message>
    <message>
        <source>the tag &apos;%1&apos; names frames %2 to %3, but there are %4; %5</source>
        <translation>标签“%1”引用了第 %2 到 %3 帧，但总共只有 %4 帧；%5</translation>
    </message>
    <message>
        <source>its point &apos;%1&apos; is not x,y</source>
        <translation>点“%1”不是 x,y 形式</translation>
    </message>
    <message>
        <source>its %1 &apos;%2&apos; is not a number, so it counts as 0, as in Tiled</source>
        <translation>其 %1“%2”不是数字，与 Tiled 一样按 0 处理</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>the tileset is past the limit of %1 values</source>
        <translation>图块集超出了 %1 个值的上限</translation>
    </message>
    <message>
        <source>an outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>%1 of its cells name a tile that no tileset has, and are left empty</source>
        <translation>有 %1 个单元格引用了任何图块集中都没有的图块，已留空</translation>
    </message>
    <message>
        <source>the shapes of its tiles are past the limit of %1 corners together</source>
        <translation>各图块的形状合计超出了 %1 个顶点的上限</translation>
    </message>
    <message>
        <source>its tiles lie past the limit of %1 px from its origin</source>
        <translation>图块超出了距原点 %1 px 的上限</translation>
    </message>
    <message>
        <source>its tileset &apos;%1&apos;</source>
        <translation>图块集“%1”</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>已略去%1：%2</translation>
    </message>
    <message>
        <source>the map has no tileset</source>
        <translation>地图没有图块集</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the map has listed that file before</source>
        <translation>地图已列出过该文件</translation>
    </message>
    <message>
        <source>it is a map, not a tileset</source>
        <translation>这是地图，不是图块集</translation>
    </message>
    <message>
        <source>it is not there; using %1</source>
        <translation>不存在；改用 %1</translation>
    </message>
    <message>
        <source>it is in no format that Hitlab reads</source>
        <translation>不是 Hitlab 能读取的格式</translation>
    </message>
    <message>
        <source>its embedded image</source>
        <translation>内嵌图像</translation>
    </message>
    <message>
        <source>its image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>its encoding &apos;%1&apos; is not one that Tiled writes</source>
        <translation>编码“%1”不是 Tiled 写出的编码</translation>
    </message>
    <message>
        <source>its cell &apos;%1&apos; is not a tile&apos;s number</source>
        <translation>单元格“%1”不是图块编号</translation>
    </message>
    <message>
        <source>its data is damaged: it does not hold %1 cells</source>
        <translation>数据已损坏：单元格数不是 %1</translation>
    </message>
    <message>
        <source>the map is %1, and only an orthogonal one opens as a level</source>
        <translation>地图类型为 %1，只有正交地图才能作为关卡打开</translation>
    </message>
    <message>
        <source>its width, height, tilewidth and tileheight must be whole numbers above 0</source>
        <translation>width、height、tilewidth 和 tileheight 必须是大于 0 的整数</translation>
    </message>
    <message>
        <source>layer &apos;%1&apos;</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>the map&apos;s layers are past the limit of %1 cells</source>
        <translation>地图的图层超出了 %1 个单元格的上限</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets are past the limit of %1</source>
        <translation>地图的图块集超出了上限 %1</translation>
    </message>
    <message>
        <source>it is neither a Tiled tileset nor a Tiled map</source>
        <translation>既不是 Tiled 图块集，也不是 Tiled 地图</translation>
    </message>
    <message>
        <source>it holds no tile with an image</source>
        <translation>其中没有带图像的图块</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>its %1 &apos;%2&apos; is not a whole number, and was rounded</source>
        <translation>其 %1“%2”不是整数，已取整</translation>
    </message>
    <message>
        <source>its transparent colour &apos;%1&apos; is not a colour, and is ignored, as in Tiled</source>
        <translation>透明色“%1”不是有效颜色，与 Tiled 一样将其忽略</translation>
    </message>
    <message>
        <source>its tilewidth and tileheight must be whole numbers above 0</source>
        <translation>tilewidth 和 tileheight 必须是大于 0 的整数</translation>
    </message>
    <message>
        <source>its margin or spacing is past the limit of %1</source>
        <translation>margin 或 spacing 超出了上限 %1</translation>
    </message>
    <message>
        <source>its spacing of %1 leaves no step from one tile to the next</source>
        <translation>spacing 为 %1 时，相邻图块之间没有步距</translation>
    </message>
    <message>
        <source>its image has %1 columns of tiles, but it was saved for %2, so shapes may be on the wrong tiles; let Tiled adjust it</source>
        <translation>图像有 %1 列图块，但保存时为 %2 列，形状可能落在错误的图块上；请用 Tiled 调整</translation>
    </message>
    <message>
        <source>its id is not a whole number from 0</source>
        <translation>其 id 不是非负整数</translation>
    </message>
    <message>
        <source>its id &apos;%1&apos; is not a whole number, so it counts as 0, as in Tiled</source>
        <translation>其 id“%1”不是整数，与 Tiled 一样按 0 处理</translation>
    </message>
    <message>
        <source>it is listed twice, and the later listing wins, as in Tiled</source>
        <translation>被列出了两次，与 Tiled 一样以后者为准</translation>
    </message>
    <message>
        <source>its x, y, width and height enclose nothing, so it shows its whole image</source>
        <translation>其 x、y、width 和 height 围成的区域为空，因此显示整张图像</translation>
    </message>
    <message>
        <source>its x, y, width and height reach past its image, where it is transparent</source>
        <translation>其 x、y、width 和 height 超出了图像，超出部分为透明</translation>
    </message>
    <message>
        <source>it is left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>it has shapes but no picture, so only a Tiled export keeps them</source>
        <translation>有形状但没有图片，只有导出为 Tiled 时才保留这些形状</translation>
    </message>
    <message>
        <source>the offsetx and offsety of its objects&apos; layer are ignored, as on a map in Tiled</source>
        <translation>与 Tiled 的地图一样，忽略其对象层的 offsetx 和 offsety</translation>
    </message>
    <message>
        <source>its animation skips the tile &apos;%1&apos;, which has no picture</source>
        <translation>其动画跳过了没有图片的图块“%1”</translation>
    </message>
    <message>
        <source>expected SUBJECT = VALUE, such as &apos;exact = miss&apos;</source>
        <translation>应为 SUBJECT = VALUE，如“exact = miss”</translation>
    </message>
    <message>
        <source>a goal cannot ask about &apos;%1&apos;</source>
        <translation>目标不能使用“%1”</translation>
    </message>
    <message>
        <source>%1 takes = or != and one of %2</source>
        <translation>%1 只接受 = 或 != 以及以下值之一：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>it has no &apos;# Title&apos;</source>
        <translation>缺少“# 标题”</translation>
    </message>
    <message>
        <source>its &apos;## Predict&apos; needs two answers or more, as &apos;- [ ] ...&apos;, of which one is &apos;- [x] ...&apos;</source>
        <translation>“## 预测”需要至少两个形如“- [ ] ...”的答案，其中一个为“- [x] ...”</translation>
    </message>
    <message>
        <source>its &apos;## Task&apos; needs a ```goal block</source>
        <translation>“## 任务”需要一个 ```goal 块</translation>
    </message>
    <message>
        <source>the parts of a lesson are Predict, Task, Hint and Takeaway, not &apos;%1&apos;</source>
        <translation>课程的组成部分是预测、任务、提示和要点，不包括“%1”</translation>
    </message>
    <message>
        <source>expected &apos;sweep: DX, DY, STEP&apos;, such as &apos;sweep: 60, 0, 20&apos;</source>
        <translation>应为“sweep: DX, DY, STEP”，如“sweep: 60, 0, 20”</translation>
    </message>
    <message>
        <source>%1: there is no lesson here; one is NAME.md with NAME.hitlab beside it</source>
        <translation>%1：此处没有课程；一节课由 NAME.md 及旁边的 NAME.hitlab 组成</translation>
    </message>
    <message>
        <source>%1: the art has changed, and the pivot was moved to match.</source>
        <translation>%1：素材已变更，轴心点已相应移动。</translation>
    </message>
    <message>
        <source>%1: the art has changed. Frames whose hitboxes were moved to match: %2.</source>
        <translation>%1：素材已变更。碰撞框已相应移动的帧：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a frame or a range of frames, such as 4 or 0-3</source>
        <translation>“%1”不是帧或帧范围，如 4 或 0-3</translation>
    </message>
    <message>
        <source>there is no frame %1; the last is %2</source>
        <translation>没有第 %1 帧；最后一帧是 %2</translation>
    </message>
    <message>
        <source>an animation needs at least one frame</source>
        <translation>动画至少需要一帧</translation>
    </message>
    <message>
        <source>a ring needs three points or more</source>
        <translation>环至少需要三个点</translation>
    </message>
    <message>
        <source>its size is not above 0</source>
        <translation>尺寸不大于 0</translation>
    </message>
    <message>
        <source>it is past the limit of %1 px from the frame&apos;s corner</source>
        <translation>超出了距帧角 %1 px 的上限</translation>
    </message>
    <message>
        <source>the frames laid over each other</source>
        <translation>叠加后的各帧</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &apos;%4&apos;</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &apos;%4&apos;</source>
        <translation>%1 必须是 %2 到 %3 之间的数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 must be true or false, not &apos;%2&apos;</source>
        <translation>%1 必须是 true 或 false，而不是“%2”</translation>
    </message>
    <message>
        <source>it is not an object</source>
        <translation>不是对象</translation>
    </message>
    <message>
        <source>property &apos;%1&apos;</source>
        <translation>属性“%1”</translation>
    </message>
    <message>
        <source>it is not true, false, a number, text or a pair of numbers</source>
        <translation>不是 true、false、数值、文本或一对数值</translation>
    </message>
    <message>
        <source>The hitboxes that were on &apos;%1&apos; are no longer attached to any frame. They are kept until you review them.</source>
        <translation>帧“%1”的碰撞框已没有对应的帧，将一直保留到你复核为止。</translation>
    </message>
    <message>
        <source>The art no longer has the frame &apos;%1&apos;. Its hitboxes are kept until you review them.</source>
        <translation>素材中已没有帧“%1”。它的碰撞框将一直保留到你复核为止。</translation>
    </message>
    <message>
        <source>%1 needs review. %2</source>
        <translation>%1 需要复核。%2</translation>
    </message>
    <message>
        <source>%1 needs review. %2 The same goes for %3.</source>
        <translation>%1 需要复核。%2%3 也是如此。</translation>
    </message>
    <message>
        <source>%1 needs review. %2 The same goes for %3, and %4 more.</source>
        <translation>%1 需要复核。%2%3 及另外 %4 个也是如此。</translation>
    </message>
    <message>
        <source>%1: if the sheet&apos;s cell size has changed, set the new grid with Sprite &gt; Slice Sprite Sheet, and the hitboxes will move to match.</source>
        <translation>%1：如果精灵表的单元格尺寸变了，请用“精灵 &gt; 切分精灵表”设置新网格，碰撞框会随之移动。</translation>
    </message>
    <message>
        <source>it is not a pair of numbers</source>
        <translation>不是一对数值</translation>
    </message>
    <message>
        <source>there is no shape of the type &apos;%1&apos;</source>
        <translation>没有“%1”类型的形状</translation>
    </message>
    <message>
        <source>it has none of %1</source>
        <translation>不含以下任何一项：%1</translation>
    </message>
    <message>
        <source>it is not one of the check&apos;s sprites, a or b</source>
        <translation>不是检查项的精灵 a 或 b</translation>
    </message>
    <message>
        <source>it makes several claims; give each an object of its own</source>
        <translation>含有多个断言；请为每个断言使用单独的对象</translation>
    </message>
    <message>
        <source>it goes only with a verdict of the method hitboxes</source>
        <translation>只能与 hitboxes 方法的判定一起使用</translation>
    </message>
    <message>
        <source>it needs two sprites, and the check has no &apos;b&apos;</source>
        <translation>需要两个精灵，而检查项没有“b”</translation>
    </message>
    <message>
        <source>it is not hit or miss</source>
        <translation>不是 hit 或 miss</translation>
    </message>
    <message>
        <source>it expects nothing</source>
        <translation>没有任何预期</translation>
    </message>
    <message>
        <source>it is not [hash, width, height, x, y, w, h]</source>
        <translation>不是 [hash, width, height, x, y, w, h]</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is used twice</source>
        <translation>名称“%1”使用了两次</translation>
    </message>
    <message>
        <source>it is not h, v or hv</source>
        <translation>不是 h、v 或 hv</translation>
    </message>
    <message>
        <source>it is not from %1 to %2</source>
        <translation>不在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>the project would overwrite the art of %1</source>
        <translation>项目会覆盖 %1 的素材</translation>
    </message>
    <message>
        <source>the project would be past the limit of %1 MiB; fit with fewer vertices</source>
        <translation>项目会超出 %1 MiB 的上限；请用更少的顶点拟合</translation>
    </message>
    <message>
        <source>the project would not open again: %1</source>
        <translation>项目将无法再次打开：%1</translation>
    </message>
    <message>
        <source>it is neither a number nor [x, y]</source>
        <translation>既不是数值，也不是 [x, y]</translation>
    </message>
    <message>
        <source>check &apos;%1&apos;</source>
        <translation>检查项“%1”</translation>
    </message>
    <message>
        <source>asset &apos;%1&apos;</source>
        <translation>资源“%1”</translation>
    </message>
    <message>
        <source>it has neither &apos;files&apos; nor &apos;png&apos;</source>
        <translation>既没有“files”也没有“png”</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos;</source>
        <translation>精灵“%1”</translation>
    </message>
    <message>
        <source>there is no asset &apos;%1&apos;</source>
        <translation>没有资源“%1”</translation>
    </message>
    <message>
        <source>this is not a Hitlab project: its &apos;format&apos; is not &apos;%1&apos;</source>
        <translation>这不是 Hitlab 项目：其“format”不是“%1”</translation>
    </message>
    <message>
        <source>it was saved by a newer Hitlab, in format version %1; this one reads up to version %2, so please update it</source>
        <translation>由更新版本的 Hitlab 保存，格式版本为 %1；当前程序最高支持版本 %2，请更新</translation>
    </message>
    <message>
        <source>there is no such version</source>
        <translation>没有此版本</translation>
    </message>
    <message>
        <source>%1: the sheet&apos;s cells are now %2 px, and the grid was changed to match.</source>
        <translation>%1：精灵表的单元格现为 %2 px，网格已随之调整。</translation>
    </message>
    <message>
        <source>%1 more keys are not known</source>
        <translation>另有 %1 个未知的键</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is not known at %2; it has no effect, and a save keeps it</source>
        <translation>%2 处的键“%1”未知；它不起作用，保存时会保留</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is not known at %2 and in %3 more places; it has no effect, and a save keeps it</source>
        <translation>%2 及另外 %3 处的键“%1”未知；它不起作用，保存时会保留</translation>
    </message>
    <message>
        <source>it is not one of %1</source>
        <translation>不是以下之一：%1</translation>
    </message>
    <message>
        <source>it is not forward, reverse, pingpong or pingpong_reverse</source>
        <translation>不是 forward、reverse、pingpong 或 pingpong_reverse</translation>
    </message>
    <message>
        <source>it is not 0, or from 1 to %1 ms</source>
        <translation>不是 0，也不在 1 到 %1 ms 之间</translation>
    </message>
    <message>
        <source>it has %1 entries for %2 frames</source>
        <translation>有 %1 个条目，而帧数为 %2</translation>
    </message>
    <message>
        <source>it is not [y, x, length]</source>
        <translation>不是 [y, x, length]</translation>
    </message>
    <message>
        <source>picture &apos;%1&apos;</source>
        <translation>图片“%1”</translation>
    </message>
    <message>
        <source>its type &apos;%1&apos; is not among the project&apos;s types</source>
        <translation>类型“%1”不在项目的类型中</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>outlines cross</source>
        <translation>轮廓相交</translation>
    </message>
    <message>
        <source>%1; the worst, ringed, is %2 px</source>
        <translation>%1；最严重处（已圈出）为 %2 px</translation>
    </message>
    <message>
        <source>Correct hits: %1</source>
        <translation>均命中：%1</translation>
    </message>
    <message>
        <source>False hits: %1</source>
        <translation>误报：%1</translation>
    </message>
    <message>
        <source>False misses: %1</source>
        <translation>漏报：%1</translation>
    </message>
    <message>
        <source>A  %1</source>
        <translation>A  %1</translation>
    </message>
    <message>
        <source>B  %1</source>
        <translation>B  %1</translation>
    </message>
    <message>
        <source>it was stopped after %1 seconds; is there an endless loop?</source>
        <translation>运行 %1 秒后被终止；是否存在死循环？</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>it may not write &apos;%1&apos;: a script&apos;s files stay inside the output folder, and none is hidden</source>
        <translation>不允许写入“%1”：脚本的文件必须位于输出文件夹内，且不能是隐藏文件</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is too long for a file</source>
        <translation>名称“%1”太长，不能用作文件名</translation>
    </message>
    <message>
        <source>it writes more than the limit of %1 files</source>
        <translation>写入的文件超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>it writes &apos;%1&apos; both as a file and as a folder</source>
        <translation>将“%1”同时写为文件和文件夹</translation>
    </message>
    <message>
        <source>the format &apos;%1&apos; is built in; give yours another id</source>
        <translation>“%1”是内置格式；请为你的格式另取一个 id</translation>
    </message>
    <message>
        <source>From the script %1</source>
        <translation>来自脚本 %1</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>its outline has detail too fine to be split</source>
        <translation>轮廓的细节过细，无法分割</translation>
    </message>
    <message>
        <source>%1: it has no function test(a, b), and registers no method or exporter</source>
        <translation>%1：其中没有函数 test(a, b)，也没有注册任何方法或导出格式</translation>
    </message>
    <message>
        <source>another script has the method &apos;%1&apos; too</source>
        <translation>另一个脚本也有方法“%1”</translation>
    </message>
    <message>
        <source>Load the methods and export formats of a script; may be repeated</source>
        <translation>加载脚本中的方法和导出格式；可重复指定</translation>
    </message>
    <message>
        <source>Give messages and reasons in this language</source>
        <translation>用此语言显示消息和判定原因</translation>
    </message>
    <message>
        <source>// a and b have x, y, width, height and alpha.
// alpha[row * width + column] is 0 where a pixel is empty.
</source>
        <translation>// a 和 b 都有 x、y、width、height 和 alpha。
// 像素为空时，alpha[行 * width + 列] 是 0。
</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>鼠标与键盘</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Language (语言)</source>
        <translation>语言/Language(&amp;L)</translation>
    </message>
    <message>
        <source>These sprites have too many offsets to try them all.</source>
        <translation>这两个精灵的偏移太多，无法逐一测试。</translation>
    </message>
    <message>
        <source>It agrees with the pixels at all %1 offsets.</source>
        <translation>在全部 %1 个偏移处都与像素一致。</translation>
    </message>
    <message>
        <source>It agrees with the boxes at all %1 offsets.</source>
        <translation>在全部 %1 个偏移处都与包围盒一致。</translation>
    </message>
    <message>
        <source>It differs from the pixels at %1 of %2 offsets. False hits: %3. False misses: %4.</source>
        <translation>在 %2 个偏移中有 %1 个与像素不一致。误报：%3，漏报：%4。</translation>
    </message>
    <message>
        <source>It differs from the boxes at %1 of %2 offsets. False hits: %3. False misses: %4.</source>
        <translation>在 %2 个偏移中有 %1 个与包围盒不一致。误报：%3，漏报：%4。</translation>
    </message>
    <message>
        <source>The safe step is %1 px: up to that speed, the hitboxes cannot be missed.</source>
        <translation>安全步长为 %1 px：速度不超过它，就不会漏掉碰撞框。</translation>
    </message>
    <message>
        <source>The safe step is %1 px: up to that speed, the pixels cannot be missed.</source>
        <translation>安全步长为 %1 px：速度不超过它，就不会漏掉像素。</translation>
    </message>
    <message>
        <source>there is no language &apos;%1&apos;; the languages are %2</source>
        <translation>没有语言“%1”；可用的语言有 %2</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自编方法</translation>
    </message>
    <message>
        <source>r1 = %1, r2 = %2</source>
        <translation>r1 = %1，r2 = %2</translation>
    </message>
    <message>
        <source>Green: the distance between the centres</source>
        <translation>绿色：圆心之间的距离</translation>
    </message>
    <message>
        <source>distance = %1</source>
        <translation>距离 = %1</translation>
    </message>
    <message>
        <source>The circles overlap: their centres are %1 px apart, less than the %2 px of their radii together.</source>
        <translation>两个圆重叠：圆心相距 %1 px，小于半径之和 %2 px。</translation>
    </message>
    <message>
        <source>The circles do not overlap: their centres are %1 px apart, no less than the %2 px of their radii together.</source>
        <translation>两个圆不重叠：圆心相距 %1 px，不小于半径之和 %2 px。</translation>
    </message>
    <message>
        <source>r1, r2 = the radii of the smallest circles around the solid pixels</source>
        <translation>r1, r2 = 实心像素的最小包围圆的半径</translation>
    </message>
    <message>
        <source>distance = from one centre to the other</source>
        <translation>距离 = 两个圆心之间的距离</translation>
    </message>
    <message>
        <source>if distance &lt; r1 + r2: return hit</source>
        <translation>若距离 &lt; r1 + r2：返回命中</translation>
    </message>
    <message>
        <source>Cut down to whole pixels, the boxes do not overlap, so it tests no pixel.</source>
        <translation>截断到整像素后，两个包围盒不重叠，因此不检测任何像素。</translation>
    </message>
    <message>
        <source>expected &apos;method: ID&apos;, &apos;methods: ID, ID&apos;, &apos;grade: boxes&apos;, &apos;sweep: DX, DY, STEP&apos;, or &apos;show: &apos; and one of %1</source>
        <translation>应为“method: ID”“methods: ID, ID”“grade: boxes”“sweep: DX, DY, STEP”，或“show: ”加上 %1 之一</translation>
    </message>
    <message>
        <source>Not started.</source>
        <translation>尚未开始。</translation>
    </message>
    <message>
        <source>Right. The prediction was: %1</source>
        <translation>正确。预测是：%1</translation>
    </message>
    <message>
        <source>Wrong. The prediction was “%1”, and the answer is “%2”.</source>
        <translation>错误。预测是“%1”，答案是“%2”。</translation>
    </message>
    <message>
        <source>The task is solved.</source>
        <translation>任务已完成。</translation>
    </message>
    <message>
        <source>The task is not solved yet.</source>
        <translation>任务尚未完成。</translation>
    </message>
    <message>
        <source>The solved scene</source>
        <translation>完成时的场景</translation>
    </message>
    <message>
        <source>Hitlab lessons: %1</source>
        <translation>Hitlab 课程：%1</translation>
    </message>
    <message>
        <source>%1 is past the limit of 4,096 x 4,096 px for a script.</source>
        <translation>%1 超出了脚本的上限 4,096 x 4,096 px。</translation>
    </message>
    <message>
        <source>test(a, b) returned true.</source>
        <translation>test(a, b) 返回了 true。</translation>
    </message>
    <message>
        <source>test(a, b) returned false.</source>
        <translation>test(a, b) 返回了 false。</translation>
    </message>
    <message>
        <source>test(a, b) returned nothing, which counts as a miss.</source>
        <translation>test(a, b) 没有返回值，按未命中处理。</translation>
    </message>
    <message>
        <source>Your own test(a, b), in JavaScript.</source>
        <translation>你自己用 JavaScript 编写的 test(a, b)。</translation>
    </message>
    <message>
        <source>the method &apos;%1&apos; is built in; give yours another id</source>
        <translation>方法“%1”是内置的；请换一个 id</translation>
    </message>
    <message>
        <source>“%1” is a full-width character. Switch to English input and type it again.</source>
        <translation>“%1”是全角字符；请切换到英文输入法再输入。</translation>
    </message>
    <message>
        <source>In JavaScript, write &amp;&amp; for “and”, || for “or”, and ! for “not”.</source>
        <translation>JavaScript 中的 and、or 和 not 要写成 &amp;&amp;、|| 和 !。</translation>
    </message>
    <message>
        <source>The brackets do not match: one is missing, or there is an extra one.</source>
        <translation>括号不配对：少了一个或多了一个。</translation>
    </message>
    <message>
        <source>%1 does not exist. A sprite has the properties x, y, width, height and alpha.</source>
        <translation>不存在 %1：精灵只有 x、y、width、height 和 alpha。</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Hitboxes cannot be fitted to %1 while its art is missing.</source>
        <translation>%1 的素材缺失，无法拟合。</translation>
    </message>
    <message>
        <source>%1 changed while its hitboxes were being fitted. Please run Auto-Fit again.</source>
        <translation>%1 在拟合期间发生了更改，请重新拟合。</translation>
    </message>
    <message>
        <source>Auto-fit made fewer shapes than there were before, so it removed these hitboxes: %1. Undo brings them back.</source>
        <translation>自动拟合生成的形状变少了，因此移除了以下碰撞框：%1。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Auto-fit replaced the hitboxes of type %1 on %2 of %3 frames. Undo brings the old ones back.</source>
        <translation>自动拟合替换了 %3 帧中 %2 帧的 %1 碰撞框。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Fitted hitboxes to %1 frames.</source>
        <translation>已拟合 %1 帧。</translation>
    </message>
    <message>
        <source>unfair false hits and misses</source>
        <translation>不公平 误报 漏报</translation>
    </message>
    <message>
        <source>%1 is not defined. Check its spelling, and whether it needs “a.” or “b.” before it.</source>
        <translation>没有叫 %1 的变量。请检查拼写，以及前面是否需要加“a.”或“b.”。</translation>
    </message>
    <message>
        <source>trace outline polygon collider shape</source>
        <translation>描边 轮廓 多边形 碰撞体 形状</translation>
    </message>
    <message>
        <source>add open load image picture art sheet atlas</source>
        <translation>添加 打开 加载 图片 图像 美术 精灵表 图集</translation>
    </message>
    <message>
        <source>Root node</source>
        <translation>根节点</translation>
    </message>
    <message>
        <source>StaticBody2D: a wall or a floor</source>
        <translation>StaticBody2D：墙或地面</translation>
    </message>
    <message>
        <source>CharacterBody2D: moved by your script</source>
        <translation>CharacterBody2D：由你的脚本移动</translation>
    </message>
    <message>
        <source>RigidBody2D: falls and rolls</source>
        <translation>RigidBody2D：会下落和滚动</translation>
    </message>
    <message>
        <source>Area2D: only reports overlaps</source>
        <translation>Area2D：只报告重叠</translation>
    </message>
    <message>
        <source>That code solved the task. It has since been changed to this:</source>
        <translation>以上代码完成了任务。之后它被改成了：</translation>
    </message>
    <message>
        <source>&amp;Restore Merged Outlines</source>
        <translation>恢复合并的轮廓(&amp;R)</translation>
    </message>
    <message>
        <source>The walk test found no floor to walk on. It needs a static sprite with free space above it.</source>
        <translation>行走测试没有找到地面。它需要一个上方留有空间的静态精灵。</translation>
    </message>
    <message>
        <source>The walk test moved a box along every floor in both directions, and the box never got stuck.</source>
        <translation>行走测试已沿每段地面往返一遍，没有发现会卡住的地方。</translation>
    </message>
    <message>
        <source>Places where the walk test&apos;s box got stuck (each marked with a ring): %1.</source>
        <translation>方块被卡住的位置（以圆圈标出）：%1 处。</translation>
    </message>
    <message>
        <source>In Box2D, a body can get stuck even where two shapes line up exactly. Tick “Join ground shapes” to avoid that.</source>
        <translation>即使两个形状完全对齐，Box2D 也可能卡住。勾选“合并地面”即可避免。</translation>
    </message>
    <message>
        <source>Small steps that would stop a character in Godot, but not in Box2D (each marked with a dashed ring): %1.</source>
        <translation>Box2D 能滑过、但会挡住 Godot 角色的小台阶（以虚线圆圈标出）：%1 处。</translation>
    </message>
    <message>
        <source>Show Problem %1 of %2</source>
        <translation>显示第 %1 处（共 %2 处）</translation>
    </message>
    <message>
        <source>Walls and steps higher than a quarter of the walk test&apos;s box (each marked with a cross): %1.</source>
        <translation>墙，以及高度超过方块四分之一的台阶（以叉号标出）：%1 处。</translation>
    </message>
    <message>
        <source>Only the tiles on the canvas were tested. To test a whole map, import its .tmx file.</source>
        <translation>只测试了画布上的图块。要测试整张地图，请导入它的 .tmx 文件。</translation>
    </message>
    <message>
        <source>at %1 px it is too large for a picture, so the level has its outlines but no pixels</source>
        <translation>其大小为 %1 px，超出图片上限，因此关卡只有轮廓，没有像素</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 px a side</source>
        <translation>关卡超出了每边 %1 px 的上限</translation>
    </message>
    <message>
        <source>its floors have small steps on which a player can get stuck (%1 in all), at %2. The editor&apos;s walk test shows their tiles</source>
        <translation>地面上有可能卡住玩家的小台阶（共 %1 处），位于 %2。编辑器的行走测试可显示对应的图块</translation>
    </message>
    <message>
        <source>the shapes of these classes are sensors, and block nothing: %1. Set their property &apos;sensor&apos; to false or true to settle it</source>
        <translation>这些类的形状是传感器，不会阻挡任何物体：%1。请将其属性“sensor”设为 false 或 true 以明确用途</translation>
    </message>
    <message>
        <source>%1: its outlines were changed by hand, so they follow neither its map nor its tiles</source>
        <translation>%1：轮廓经过手动修改，因此不再随地图和图块更新</translation>
    </message>
    <message>
        <source>Because of their collision layers or group, these pass through every static body: %1.</source>
        <translation>由于碰撞层或碰撞组的设置，以下物体会穿过所有静态刚体：%1。</translation>
    </message>
    <message>
        <source>a level is merged from its tiles, so the fit options do not apply to it</source>
        <translation>关卡由其图块合并而成，因此拟合选项对它不适用</translation>
    </message>
    <message>
        <source>its properties are past the limit of %1</source>
        <translation>其属性数量超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>it has no layer &apos;%1&apos;</source>
        <translation>其中没有图层“%1”</translation>
    </message>
    <message>
        <source>these types collide only with themselves, so no player touches them: %1</source>
        <translation>以下类型只与自身碰撞，因此玩家碰不到它们：%1</translation>
    </message>
    <message>
        <source>it has no art to fit</source>
        <translation>没有可拟合的素材</translation>
    </message>
    <message>
        <source>--replace needs --save</source>
        <translation>--replace 需要 --save</translation>
    </message>
    <message>
        <source>Save them in a project, in place of the fitted hitboxes of that type</source>
        <translation>保存到项目中，取代该类型中由拟合生成的碰撞框</translation>
    </message>
    <message>
        <source>With --save: also replace those that were drawn, edited or read from a file</source>
        <translation>与 --save 连用：手绘、编辑过或从文件读取的碰撞框也一并替换</translation>
    </message>
    <message>
        <source>%1: these frames keep their hitboxes of the type &apos;%2&apos;, which were drawn, edited or read from a file: %3. Add --replace to replace them</source>
        <translation>%1：以下帧保留了“%2”类型中手绘、编辑过或从文件读取的碰撞框：%3。加上 --replace 即可替换</translation>
    </message>
    <message>
        <source>Make one sprite of a folder, or of all the files, with an animation for each strip or series of frames</source>
        <translation>把一个文件夹或所有文件合成一个精灵，每张序列图或每组帧为一个动画</translation>
    </message>
    <message>
        <source>give --level or --character, not both</source>
        <translation>--level 和 --character 只能指定一个</translation>
    </message>
    <message>
        <source>--solid needs --level</source>
        <translation>--solid 需要 --level</translation>
    </message>
    <message>
        <source>
Ticks at %1 a second. A faces left, so distances are A.x - B.x, in pixels.
</source>
        <translation>
每秒 %1 个逻辑帧。A 朝左，因此距离为 A.x - B.x，单位为像素。
</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>this is no folder; say with --asset whose art it is</source>
        <translation>这不是文件夹；请用 --asset 指明它是哪个资源的素材</translation>
    </message>
    <message>
        <source>No art is missing.
</source>
        <translation>没有缺失的素材。
</translation>
    </message>
    <message>
        <source>Find a project&apos;s missing art in a folder, and save; exit 1 if some stays missing</source>
        <translation>在文件夹中查找项目缺失的素材并保存；仍有缺失时退出码为 1</translation>
    </message>
    <message>
        <source>Relink only this asset, to the file or folder that is given as FOLDER</source>
        <translation>把 FOLDER 处给出的文件或文件夹指定给此资源</translation>
    </message>
    <message>
        <source>List the hitboxes that need review, such as after the art has changed; exit 1 if there are any</source>
        <translation>列出需要复核的碰撞框（如素材变更之后）；如有则退出码为 1</translation>
    </message>
    <message>
        <source>Combine into One Character</source>
        <translation>合成角色</translation>
    </message>
    <message>
        <source>Combine into &amp;One Character</source>
        <translation>合成一个角色(&amp;O)</translation>
    </message>
    <message>
        <source>animation frames strips combine</source>
        <translation>动画 帧 序列图 合并</translation>
    </message>
    <message>
        <source>%1. Only the map&apos;s tilesets were opened.</source>
        <translation>%1。仅打开了它的图块集。</translation>
    </message>
    <message>
        <source>Apply Hitboxes to Every Use of This Fra&amp;me</source>
        <translation>应用到所有使用此帧之处(&amp;M)</translation>
    </message>
    <message>
        <source>Apply to Every Use</source>
        <translation>应用到所有使用处</translation>
    </message>
    <message>
        <source>Copy this frame&apos;s selected hitboxes (or all of them, if none is selected) to every animation that shows the same picture</source>
        <translation>把所选碰撞框（未选择时为全部）复制到每个使用此画面的动画</translation>
    </message>
    <message>
        <source>&amp;Flip Selected Frames</source>
        <translation>翻转所选帧(&amp;F)</translation>
    </message>
    <message>
        <source>Art &amp;Faces Left</source>
        <translation>素材朝左(&amp;F)</translation>
    </message>
    <message>
        <source>Set Facing Direction</source>
        <translation>设置朝向</translation>
    </message>
    <message>
        <source>Tick this if the character is drawn facing left. The opponent then stands on the left</source>
        <translation>如果角色画成朝左，请勾选此项，对手就会站在左侧</translation>
    </message>
    <message>
        <source>&amp;Edit Level Outlines by Hand</source>
        <translation>手动编辑关卡轮廓(&amp;E)</translation>
    </message>
    <message>
        <source>it has no embedded tileset &apos;%1&apos;</source>
        <translation>它没有内嵌图块集“%1”</translation>
    </message>
    <message>
        <source>there is no image in this folder</source>
        <translation>此文件夹中没有图像</translation>
    </message>
    <message>
        <source>the folder has no pictures</source>
        <translation>文件夹中没有图片</translation>
    </message>
    <message>
        <source>files that look like previews or portraits are left out: %1</source>
        <translation>已略去看似预览图或立绘的文件：%1</translation>
    </message>
    <message>
        <source>files that repeat other animations are left out: %1</source>
        <translation>已略去与其他动画重复的文件：%1</translation>
    </message>
    <message>
        <source>cells of %1 px do not divide these strips, so their cell size is guessed: %2</source>
        <translation>以下序列图无法按 %1 px 的单元格整分，因此其单元格尺寸为推测值：%2</translation>
    </message>
    <message>
        <source>The art no longer has the animation &apos;%1&apos;. The hitboxes and properties that were set in it alone are not used.</source>
        <translation>素材中已没有动画“%1”。仅在其中设置的碰撞框和属性不再使用。</translation>
    </message>
    <message>
        <source>track &apos;%1&apos; of &apos;%2&apos;</source>
        <translation>“%2”的轨道“%1”</translation>
    </message>
    <message>
        <source>%1 is not there</source>
        <translation>未找到 %1</translation>
    </message>
    <message>
        <source>%1 is there more than once: %2</source>
        <translation>%1 不止一个：%2</translation>
    </message>
    <message>
        <source>Switch off --%1, which is on by default</source>
        <translation>关闭默认开启的 --%1</translation>
    </message>
    <message>
        <source>Fit the tiles or frames that have no shape, also where others have one</source>
        <translation>拟合没有形状的图块或帧，即使其他图块或帧已有形状</translation>
    </message>
    <message>
        <source>Leave tiles or frames without a shape empty (default)</source>
        <translation>让它们保持为空（默认）</translation>
    </message>
    <message>
        <source>One of: %1 (default auto, or polygon with --vertices or --tolerance)</source>
        <translation>可选值：%1（默认 auto；指定 --vertices 或 --tolerance 时为 polygon）</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>参与碰撞的部分</translation>
    </message>
    <message>
        <source>Ignore the hitboxes that are drawn in the file</source>
        <translation>忽略文件中绘制的碰撞框</translation>
    </message>
    <message>
        <source>Use the hitboxes that are drawn in the file (default)</source>
        <translation>使用这些碰撞框（默认）</translation>
    </message>
    <message>
        <source>With --level: every tile and object of this layer or group is solid; repeatable</source>
        <translation>与 --level 连用：此图层或图层组的所有图块和对象都是实体；可重复指定</translation>
    </message>
    <message>
        <source>Like --solid, but fit tiles without a shape to their pictures</source>
        <translation>同上，但没有形状的图块按其图片拟合</translation>
    </message>
    <message>
        <source>Hitlab cannot detect changes to these files, because the operating system refused to watch them: %1. To reload them, open the project again.</source>
        <translation>系统拒绝监视以下文件，Hitlab 无法察觉它们的变化：%1。重新打开项目即可重新加载。</translation>
    </message>
    <message>
        <source>Choose Solid Layers</source>
        <translation>选择实体图层</translation>
    </message>
    <message>
        <source>Use this engine&apos;s default gravity, friction and bounce in the drop test</source>
        <translation>在跌落测试中使用此引擎默认的重力、摩擦和弹性</translation>
    </message>
    <message>
        <source>Box2D</source>
        <translation>Box2D</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Phaser</translation>
    </message>
    <message>
        <source>this lock cannot be removed, because its folder is read-only</source>
        <translation>此锁所在的文件夹为只读，无法将其删除</translation>
    </message>
    <message>
        <source>this lock has been held for ten minutes. Remove it if Hitlab is not running elsewhere</source>
        <translation>此锁已被占用十分钟。如果 Hitlab 没有在别处运行，请将其删除</translation>
    </message>
    <message>
        <source>An animation for each frame</source>
        <translation>每帧一个动画</translation>
    </message>
    <message>
        <source>Also write an animation for each single frame of art that has animations</source>
        <translation>对已有动画的素材，也为每一帧单独写出一个动画</translation>
    </message>
    <message>
        <source>A scene with the sprite, its collision shapes and its animations</source>
        <translation>包含精灵及其碰撞形状和动画的场景</translation>
    </message>
    <message>
        <source>in Godot only a static or a dynamic body has friction and bounce</source>
        <translation>在 Godot 中，只有静态或动态刚体才有摩擦和弹性</translation>
    </message>
    <message>
        <source>its frames differ in their body type, but the scene is one body of the first frame&apos;s type</source>
        <translation>各帧的刚体类型不同，但场景只有一个刚体，采用第一帧的类型</translation>
    </message>
    <message>
        <source>The scene&apos;s root node; auto chooses it from the body type</source>
        <translation>场景的根节点；auto 表示按刚体类型选择</translation>
    </message>
    <message>
        <source>From the body type</source>
        <translation>按刚体类型</translation>
    </message>
    <message>
        <source>Where the picture goes; file by default, and auto embeds it up to 512 x 512 px</source>
        <translation>图片的存放位置；默认为 file，auto 会内嵌不超过 512 x 512 px 的图片</translation>
    </message>
    <message>
        <source>its sensors are on physics layer 32, where they block nothing; an Area2D with that layer in its mask detects them</source>
        <translation>其传感器位于物理层 32，不会阻挡任何物体；掩码包含该层的 Area2D 可以检测到它们</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Where the frames lie: as on their own sheet, which is the default, or packed</source>
        <translation>各帧的排布：与原精灵表相同（默认），或紧凑排列</translation>
    </message>
    <message>
        <source>As on the sheet, if there is one</source>
        <translation>与原精灵表相同（如有）</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>紧凑排列</translation>
    </message>
    <message>
        <source>the map has no tile and no shape on any layer</source>
        <translation>地图的所有图层上都没有图块和形状</translation>
    </message>
    <message>
        <source>its template %1</source>
        <translation>其模板 %1</translation>
    </message>
    <message>
        <source>it holds no object</source>
        <translation>其中没有对象</translation>
    </message>
    <message>
        <source>tile %1 has a shape whose template cannot be read</source>
        <translation>图块 %1 有一个形状的模板无法读取</translation>
    </message>
    <message>
        <source>its tiles cannot be fitted without their picture: %1</source>
        <translation>缺少图片，无法拟合其图块：%1</translation>
    </message>
    <message>
        <source>the map does not say which of these layers are solid: %1. Name them with --solid LAYER, or in the editor under Sprite &gt; Layers</source>
        <translation>地图没有说明以下哪些图层是实体：%1。请用 --solid LAYER 指定，或在编辑器的“精灵 &gt; 图层”中选择</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>图块：%1</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Only tiles that have a shape or a solid property</source>
        <translation>仅带形状或实体属性的图块</translation>
    </message>
    <message>
        <source>Every tile and object</source>
        <translation>所有图块和对象</translation>
    </message>
    <message>
        <source>Every tile, fitted to its picture</source>
        <translation>所有图块，按图片拟合</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>its class or a property says that it is solid</source>
        <translation>其类或某个属性表明它是实体</translation>
    </message>
    <message>
        <source>its class or a property says that it is not solid</source>
        <translation>其类或某个属性表明它不是实体</translation>
    </message>
    <message>
        <source>it has parallax</source>
        <translation>它有视差</translation>
    </message>
    <message>
        <source>its name says that it is solid</source>
        <translation>其名称表明它是实体</translation>
    </message>
    <message>
        <source>it has tiles with shapes, or things that are marked as solid</source>
        <translation>它有带形状的图块，或有标记为实体的内容</translation>
    </message>
    <message>
        <source>other layers hold its collision</source>
        <translation>碰撞由其他图层提供</translation>
    </message>
    <message>
        <source>it is the only tile layer</source>
        <translation>它是唯一的图块层</translation>
    </message>
    <message>
        <source>the map does not say whether it is solid</source>
        <translation>地图没有说明它是否为实体</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; is set to collide with types that the project does not have: %2</source>
        <translation>类型“%1”被设为与项目中不存在的类型碰撞：%2</translation>
    </message>
    <message>
        <source>it crashed, or needed more than %1 MiB of memory; does something contain itself, or grow without end?</source>
        <translation>它崩溃了，或需要超过 %1 MiB 的内存；是否有东西包含了自身，或无限增长？</translation>
    </message>
    <message>
        <source>it crashed; does something contain itself, or grow without end?</source>
        <translation>它崩溃了；是否有东西包含了自身，或无限增长？</translation>
    </message>
    <message>
        <source>Hitlab could not start a process to run it: %1</source>
        <translation>Hitlab 无法启动运行它的进程：%1</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>%1 px, with --b x=%2,y=%3</source>
        <translation>%1 px，出现在 --b x=%2,y=%3</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>正在排名</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translation>最大偏差</translation>
    </message>
    <message>
        <source>%1 is n/a: %2</source>
        <translation>%1 不适用：%2</translation>
    </message>
    <message>
        <source>Try every method at every offset of B, and say which to use</source>
        <translation>在 B 的每个偏移处尝试每种方法，并说明该用哪一种</translation>
    </message>
    <message>
        <source>Give advice for one of: %1</source>
        <translation>针对以下引擎之一给出建议：%1</translation>
    </message>
    <message>
        <source>&amp;Which Method Should I Use?</source>
        <translation>我该用哪种方法？(&amp;W)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>rank compare advice best fix</source>
        <translation>排名 比较 建议 最佳 修正</translation>
    </message>
    <message>
        <source>Scratch Blocks as Text</source>
        <translation>积木文本</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Choose My Engine</source>
        <translation>选择我的引擎</translation>
    </message>
    <message>
        <source>My &amp;Engine</source>
        <translation>我的引擎(&amp;E)</translation>
    </message>
    <message>
        <source>Choose your game&apos;s engine, to see that engine&apos;s collision verdict first and get advice for it</source>
        <translation>选择你的游戏所用的引擎，优先查看它的判定并获得针对它的建议</translation>
    </message>
    <message>
        <source>Another Engine: Show All Methods</source>
        <translation>其他引擎：显示所有方法</translation>
    </message>
    <message>
        <source>My Engine: %1</source>
        <translation>我的引擎：%1</translation>
    </message>
    <message>
        <source>Show Work and &amp;Time Columns</source>
        <translation>显示计算量和耗时列(&amp;T)</translation>
    </message>
    <message>
        <source>%1 is never wrong here, and %2 is up to %3 px off</source>
        <translation>%1 在这里从不出错，而 %2 最多偏差 %3 px</translation>
    </message>
    <message>
        <source>%1 is wrong %2 here</source>
        <translation>%1 在这里的出错次数%2</translation>
    </message>
    <message>
        <source>In %1, keep %2: it is never wrong here.</source>
        <translation>在 %1 中，继续使用 %2：它在这里从不出错。</translation>
    </message>
    <message>
        <source>In %1, keep %2: nothing is wrong less often here, and it is at most %3 px off.</source>
        <translation>在 %1 中，继续使用 %2：这里没有比它出错更少的方法，它最多偏差 %3 px。</translation>
    </message>
    <message>
        <source>In pygame, use masks: %1.</source>
        <translation>在 pygame 中，请使用遮罩：%1。</translation>
    </message>
    <message>
        <source>In Scratch, every faint pixel touches, so erase the glow of %1, or switch to a costume without it while you test.</source>
        <translation>在 Scratch 中，再淡的像素也算碰到，所以请擦掉 %1 的光晕，或在检测时换成没有光晕的造型。</translation>
    </message>
    <message>
        <source>In Scratch, “touching” is never wrong here.</source>
        <translation>在 Scratch 中，“碰到”在这里从不出错。</translation>
    </message>
    <message>
        <source>In Scratch, “touching” is at most %1 px off here; for a closer test, switch to a smaller costume while you test.</source>
        <translation>在 Scratch 中，“碰到”在这里最多偏差 %1 px；若要更严格，请在检测时换成更小的造型。</translation>
    </message>
    <message>
        <source>In GameMaker, change the Type of both collision masks: %1.</source>
        <translation>在 GameMaker 中，请更改两个碰撞遮罩的类型（Type）：%1。</translation>
    </message>
    <message>
        <source>In GameMaker, keep %1, and raise the mask&apos;s Tolerance for %2, whose faint pixels collide.</source>
        <translation>在 GameMaker 中，继续使用%1，并提高 %2 的遮罩容差（Tolerance），因为它的淡色像素也会碰撞。</translation>
    </message>
    <message>
        <source>In Phaser, change both bodies with %1: %2.</source>
        <translation>在 Phaser 中，请用 %1 更改两个刚体：%2。</translation>
    </message>
    <message>
        <source>the present set of hitboxes</source>
        <translation>现有的碰撞框</translation>
    </message>
    <message>
        <source>the polygon from Godot&apos;s editor</source>
        <translation>Godot 编辑器生成的多边形</translation>
    </message>
    <message>
        <source>In Godot, use Hitlab&apos;s Auto-fit on both sprites and export them: %1.</source>
        <translation>在 Godot 中，请对两个精灵使用 Hitlab 的自动拟合并导出：%1。</translation>
    </message>
    <message>
        <source>a fitted shape</source>
        <translation>拟合的形状</translation>
    </message>
    <message>
        <source>A tight box is enough here: no other shape is wrong less often.</source>
        <translation>这里用紧包围盒就够了：没有其他形状出错更少。</translation>
    </message>
    <message>
        <source>Of the shapes, %1.</source>
        <translation>在各种形状中，%1。</translation>
    </message>
    <message>
        <source>%1 less often than %2</source>
        <translation>比 %2 少 %1</translation>
    </message>
    <message>
        <source>half as often as %1</source>
        <translation>是 %1 的一半</translation>
    </message>
    <message>
        <source>a third as often as %1</source>
        <translation>是 %1 的三分之一</translation>
    </message>
    <message>
        <source>a quarter as often as %1</source>
        <translation>是 %1 的四分之一</translation>
    </message>
    <message>
        <source>a fifth as often as %1</source>
        <translation>是 %1 的五分之一</translation>
    </message>
    <message>
        <source>1/%1 as often as %2</source>
        <translation>是 %2 的 1/%1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>What a Rect does with a position that is no whole number</source>
        <translation>Rect 如何处理非整数的位置</translation>
    </message>
    <message>
        <source>Rounded, as in pygame 2.6</source>
        <translation>四舍五入，同 pygame 2.6</translation>
    </message>
    <message>
        <source>Truncated, as in 2.1 and pygame-ce</source>
        <translation>截断，同 2.1 和 pygame-ce</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>A %1, B %2</source>
        <translation>A %1，B %2</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>在 %1 处：%2。</translation>
    </message>
    <message>
        <source>%1 has an alpha of only %2 there, which counts although nobody can see it.</source>
        <translation>%1 在该处的 Alpha 只有 %2，虽然看不见，但仍参与碰撞。</translation>
    </message>
    <message>
        <source>%1 is larger than Scratch&apos;s stage of 480 x 360, so Scratch would resize it on upload.</source>
        <translation>%1 比 Scratch 的 480 x 360 舞台还大，上传时 Scratch 会改变它的尺寸。</translation>
    </message>
    <message>
        <source>Scratch has one size for width and height, but %1 is scaled unevenly.</source>
        <translation>Scratch 的宽和高共用一个大小，但 %1 是非等比缩放的。</translation>
    </message>
    <message>
        <source>Scratch cannot flip a sprite upside down, as %1 is.</source>
        <translation>Scratch 无法像 %1 这样上下翻转角色。</translation>
    </message>
    <message>
        <source>Scratch mirrors a sprite only in the left-right style, which never turns it, but %1 is both mirrored and turned.</source>
        <translation>Scratch 只有在旋转方式为“左右翻转”时才会镜像角色，而这种方式不会旋转角色，但 %1 既镜像又旋转。</translation>
    </message>
    <message>
        <source>Scratch keeps the size of %1 between %2 and %3 percent.</source>
        <translation>Scratch 会把 %1 的大小限制在 %2% 到 %3% 之间。</translation>
    </message>
    <message>
        <source>This hit of %1 is invisible: the alpha there is at most %2 of 255 in %3, or %4 in %5. Alpha thresholds of %6 and %7 end it.</source>
        <translation>这次 %1的命中肉眼看不见：该处 %3 的 Alpha 至多为 %2（满值 255），或 %5 的至多为 %4。把 Alpha 阈值分别设为 %6 和 %7 即可消除。</translation>
    </message>
    <message>
        <source>This hit of %1 is invisible: %2 has an alpha of at most %3 of 255 there. An alpha threshold of %4 ends it.</source>
        <translation>这次 %1的命中肉眼看不见：%2 在该处的 Alpha 至多为 %3（满值 255）。把 Alpha 阈值设为 %4 即可消除。</translation>
    </message>
    <message>
        <source>%1 takes one of: %2</source>
        <translation>%1 的取值为以下之一：%2</translation>
    </message>
    <message>
        <source>Game engines</source>
        <translation>游戏引擎</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Rotated rectangle</source>
        <translation>可旋转矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>The bounding boxes overlap by only %1 x %2 px, which holds no pixel&apos;s centre.</source>
        <translation>包围盒只重叠 %1 x %2 px，其中不含任何像素的中心。</translation>
    </message>
    <message>
        <source>The bounding boxes overlap by %1 x %2 px. A Rectangle mask stays upright, so it grows when its instance turns.</source>
        <translation>包围盒重叠 %1 x %2 px。矩形遮罩始终与坐标轴对齐，所以实例旋转时它会变大。</translation>
    </message>
    <message>
        <source>The bounding boxes overlap by %1 x %2 px. A Rectangle mask is all of the box around the pixels with any alpha.</source>
        <translation>包围盒重叠 %1 x %2 px。矩形遮罩就是所有 Alpha 非零像素的整个包围盒。</translation>
    </message>
    <message>
        <source>%1 is all transparent, so its mask is empty.</source>
        <translation>%1 完全透明，所以它的遮罩是空的。</translation>
    </message>
    <message>
        <source>The collision masks: A blue, B orange</source>
        <translation>碰撞遮罩：A 蓝色，B 橙色</translation>
    </message>
    <message>
        <source>Each mask lies in the box around its sprite&apos;s pixels with alpha above 0.</source>
        <translation>每个遮罩都位于其精灵中 Alpha 大于 0 的像素的包围盒内。</translation>
    </message>
    <message>
        <source>The bounding boxes are %1 px apart.</source>
        <translation>包围盒相距 %1 px。</translation>
    </message>
    <message>
        <source>The bounding boxes only touch, which is no collision.</source>
        <translation>包围盒只是相接，不算碰撞。</translation>
    </message>
    <message>
        <source>The bounding boxes overlap, but the rotated rectangles are %1 px apart.</source>
        <translation>包围盒重叠，但旋转后的矩形相距 %1 px。</translation>
    </message>
    <message>
        <source>With both positions rounded, both %1 masks cover the pixel %2.</source>
        <translation>两个位置取整后，两个%1遮罩都覆盖像素 %2。</translation>
    </message>
    <message>
        <source>The bounding boxes overlap by %1 x %2 px, but with both positions rounded no pixel there is in both %3 masks.</source>
        <translation>包围盒重叠 %1 x %2 px，但两个位置取整后，那里没有像素同时位于两个%3遮罩中。</translation>
    </message>
    <message>
        <source>GameMaker HTML5</source>
        <translation>GameMaker HTML5</translation>
    </message>
    <message>
        <source>GameMaker&apos;s place_meeting and collision events, by the type of the sprites&apos; collision masks.</source>
        <translation>GameMaker 的 place_meeting 和碰撞事件，取决于精灵碰撞遮罩的类型。</translation>
    </message>
    <message>
        <source>Mask type</source>
        <translation>遮罩类型</translation>
    </message>
    <message>
        <source>The type of both sprites&apos; collision masks</source>
        <translation>两个精灵的碰撞遮罩的类型</translation>
    </message>
    <message>
        <source>a, b = the bounding boxes of the posed masks</source>
        <translation>a, b = 当前位姿下遮罩的包围盒</translation>
    </message>
    <message>
        <source>if a and b do not overlap: return miss</source>
        <translation>若 a 与 b 不重叠：返回未命中</translation>
    </message>
    <message>
        <source>if Rectangle and they share a pixel centre: return hit</source>
        <translation>若为矩形且共有一个像素中心：返回命中</translation>
    </message>
    <message>
        <source>if rotated rectangles that are apart: return miss</source>
        <translation>若为可旋转矩形且彼此分离：返回未命中</translation>
    </message>
    <message>
        <source>for each pixel centre p in a and b, unless Rectangle:</source>
        <translation>对 a 和 b 内的每个像素中心 p（矩形除外）：</translation>
    </message>
    <message>
        <source>    if both masks have p: return hit</source>
        <translation>    若两个遮罩都包含 p：返回命中</translation>
    </message>
    <message>
        <source>Godot does not support uneven scale on a circle, a capsule or a turned rectangle, as in %1.</source>
        <translation>Godot 不支持对圆、胶囊或旋转过的矩形进行非等比缩放，而 %1 正是如此。</translation>
    </message>
    <message>
        <source>Godot&apos;s editor makes no polygon for %1, which has no area with alpha above 25.</source>
        <translation>%1 没有 Alpha 大于 25 的区域，Godot 编辑器不会为它生成多边形。</translation>
    </message>
    <message>
        <source>No collision layer of one area is in the mask of the other, because their hitbox types do not collide.</source>
        <translation>两个区域的碰撞层都不在对方的碰撞掩码中，因为它们的碰撞框类型互不碰撞。</translation>
    </message>
    <message>
        <source>The nearest shapes, A&apos;s %1 and B&apos;s %2, are %3 px apart.</source>
        <translation>最近的两个形状，A 的 %1 和 B 的 %2，相距 %3 px。</translation>
    </message>
    <message>
        <source>A&apos;s %1 and B&apos;s %2 only touch, and to Godot that is an overlap.</source>
        <translation>A 的 %1 和 B 的 %2 只是相接，而在 Godot 中这算作重叠。</translation>
    </message>
    <message>
        <source>The areas overlap at %1, where A&apos;s %2 meets B&apos;s %3.</source>
        <translation>两个区域在 %1 处重叠，A 的 %2 在那里碰到 B 的 %3。</translation>
    </message>
    <message>
        <source>The areas overlap at %1. The polygon that Godot&apos;s editor generates for a sprite lies about 4 px outside its pixels.</source>
        <translation>两个区域在 %1 处重叠。Godot 编辑器为精灵生成的多边形比其像素向外扩出约 4 px。</translation>
    </message>
    <message>
        <source>The shapes of the two areas: A blue, B orange</source>
        <translation>两个区域的形状：A 蓝色，B 橙色</translation>
    </message>
    <message>
        <source>Godot Area2D</source>
        <translation>Godot Area2D</translation>
    </message>
    <message>
        <source>Two Area2D nodes with the sprites&apos; hitboxes, or else with the polygons that Godot&apos;s editor generates.</source>
        <translation>两个 Area2D 节点，使用精灵的碰撞框；没有碰撞框时使用 Godot 编辑器生成的多边形。</translation>
    </message>
    <message>
        <source>if uneven scale distorts a shape: return n/a</source>
        <translation>若非等比缩放使形状变形：返回不适用</translation>
    </message>
    <message>
        <source>for each shape a of A, and b of B:</source>
        <translation>对 A 的每个形状 a 和 B 的每个形状 b：</translation>
    </message>
    <message>
        <source>    if their layers and masks do not match: skip the pair</source>
        <translation>    若两者的碰撞层与掩码不匹配：跳过这一对</translation>
    </message>
    <message>
        <source>    if they overlap or touch: return hit</source>
        <translation>    若它们重叠或相接：返回命中</translation>
    </message>
    <message>
        <source>The centres of the bodies are %1 px apart, and their radii add up to %2.</source>
        <translation>两个刚体的圆心相距 %1 px，半径之和为 %2。</translation>
    </message>
    <message>
        <source>The Arcade body of each sprite</source>
        <translation>每个精灵的 Arcade 刚体</translation>
    </message>
    <message>
        <source>Phaser rounds each radius down to whole pixels.</source>
        <translation>Phaser 把每个半径向下取整到整像素。</translation>
    </message>
    <message>
        <source>Each body is an upright box, however its sprite is turned.</source>
        <translation>无论精灵如何旋转，刚体都是轴对齐的矩形。</translation>
    </message>
    <message>
        <source>The Arcade bodies overlap by %1 x %2 px. Unless you call setSize, a body is the whole frame, transparent pixels and all.</source>
        <translation>Arcade 刚体重叠 %1 x %2 px。除非调用 setSize，刚体就是整个帧，包括透明像素。</translation>
    </message>
    <message>
        <source>The Arcade bodies overlap by %1 x %2 px, and Arcade never looks at the pixels.</source>
        <translation>Arcade 刚体重叠 %1 x %2 px，而 Arcade 从不查看像素。</translation>
    </message>
    <message>
        <source>The Arcade bodies are %1 px apart.</source>
        <translation>Arcade 刚体相距 %1 px。</translation>
    </message>
    <message>
        <source>The Arcade bodies only touch, which is no overlap.</source>
        <translation>Arcade 刚体只是相接，不算重叠。</translation>
    </message>
    <message>
        <source>A body does not turn with its sprite.</source>
        <translation>刚体不会随精灵旋转。</translation>
    </message>
    <message>
        <source>Phaser Arcade</source>
        <translation>Phaser Arcade</translation>
    </message>
    <message>
        <source>Phaser&apos;s physics.overlap: two Arcade bodies, which never turn with their sprites.</source>
        <translation>Phaser 的 physics.overlap：两个 Arcade 刚体，它们从不随精灵旋转。</translation>
    </message>
    <message>
        <source>The default body, or one set to the solid pixels with setSize or setCircle</source>
        <translation>默认刚体，或用 setSize、setCircle 贴合实心像素的刚体</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>Trimmed box</source>
        <translation>裁去透明边的矩形</translation>
    </message>
    <message>
        <source>a, b = the bodies, scaled but not turned</source>
        <translation>a, b = 刚体，缩放但不旋转</translation>
    </message>
    <message>
        <source>if a.right &lt;= b.left or b.right &lt;= a.left: return miss</source>
        <translation>若 a.right &lt;= b.left 或 b.right &lt;= a.left：返回未命中</translation>
    </message>
    <message>
        <source>if a.bottom &lt;= b.top or b.bottom &lt;= a.top: return miss</source>
        <translation>若 a.bottom &lt;= b.top 或 b.bottom &lt;= a.top：返回未命中</translation>
    </message>
    <message>
        <source>if circles and distance &gt;= the radii&apos;s sum: return miss</source>
        <translation>若为圆且距离 &gt;= 半径之和：返回未命中</translation>
    </message>
    <message>
        <source>The mask of each surface has the pixels with alpha above 127.</source>
        <translation>每个 Surface 的遮罩包含 Alpha 大于 127 的像素。</translation>
    </message>
    <message>
        <source>The rects share no pixel, so collide_mask returns None.</source>
        <translation>两个 rect 没有共同的像素，所以 collide_mask 返回 None。</translation>
    </message>
    <message>
        <source>Both masks are set at %1, where both surfaces have alpha above 127.</source>
        <translation>两个遮罩在 %1 处都为 1，该处两个 Surface 的 Alpha 都大于 127。</translation>
    </message>
    <message>
        <source>The rects share %1 px, but no pixel there has alpha above 127 in both surfaces, so collide_mask returns None.</source>
        <translation>两个 rect 共有 %1 px，但其中没有像素在两个 Surface 中的 Alpha 都大于 127，所以 collide_mask 返回 None。</translation>
    </message>
    <message>
        <source>pygame&apos;s masks: A blue, B orange, both pink</source>
        <translation>pygame 的遮罩：A 蓝色，B 橙色，重合处粉色</translation>
    </message>
    <message>
        <source>pygame mask</source>
        <translation>pygame 遮罩</translation>
    </message>
    <message>
        <source>pygame&apos;s collide_mask: a pixel has alpha above 127 in both turned surfaces.</source>
        <translation>pygame 的 collide_mask：某个像素在两个旋转后的 Surface 中 Alpha 都大于 127。</translation>
    </message>
    <message>
        <source>a, b = the masks of the turned surfaces</source>
        <translation>a, b = 旋转后的 Surface 的遮罩</translation>
    </message>
    <message>
        <source>if their rects share no pixel: return miss</source>
        <translation>若它们的 rect 没有共同像素：返回未命中</translation>
    </message>
    <message>
        <source>for each pixel p that the rects share:</source>
        <translation>对两个 rect 共有的每个像素 p：</translation>
    </message>
    <message>
        <source>    if a has p and b has p: return hit</source>
        <translation>    若 a 含 p 且 b 含 p：返回命中</translation>
    </message>
    <message>
        <source>The rect of each surface</source>
        <translation>每个 Surface 的 rect</translation>
    </message>
    <message>
        <source>Each rect is around the whole surface, transparent pixels and all.</source>
        <translation>每个 rect 都围住整个 Surface，包括透明像素。</translation>
    </message>
    <message>
        <source>The rects are %1 px apart.</source>
        <translation>两个 rect 相距 %1 px。</translation>
    </message>
    <message>
        <source>The rects share no pixel, and to colliderect touching is a miss.</source>
        <translation>两个 rect 没有共同的像素，而对 colliderect 来说相接不算碰撞。</translation>
    </message>
    <message>
        <source>The rects share %1 px. colliderect never looks at the pixels, and transform.rotate makes a rect larger.</source>
        <translation>两个 rect 共有 %1 px。colliderect 从不查看像素，而且 transform.rotate 会让 rect 变大。</translation>
    </message>
    <message>
        <source>The rects share %1 px. colliderect never looks at the pixels, so transparent ones count too.</source>
        <translation>两个 rect 共有 %1 px。colliderect 从不查看像素，所以透明像素也算数。</translation>
    </message>
    <message>
        <source>pygame rect</source>
        <translation>pygame 矩形</translation>
    </message>
    <message>
        <source>pygame&apos;s colliderect and collide_rect: the rects of the two surfaces share a pixel.</source>
        <translation>pygame 的 colliderect 和 collide_rect：两个 Surface 的 rect 有共同的像素。</translation>
    </message>
    <message>
        <source>a, b = the rects of the turned surfaces</source>
        <translation>a, b = 旋转后的 Surface 的 rect</translation>
    </message>
    <message>
        <source>Scratch tests only on its stage, from -240 to 240 and from -180 to 180, and the sprites do not touch there.</source>
        <translation>Scratch 只在舞台内检测（-240 到 240，-180 到 180），而两个角色在那里没有碰到。</translation>
    </message>
    <message>
        <source>The costumes&apos; bounds are %1 px apart.</source>
        <translation>两个造型的边界相距 %1 px。</translation>
    </message>
    <message>
        <source>Scratch rounds both positions and tests %1 whole-number points, and none is in both costumes.</source>
        <translation>Scratch 把两个位置取整后检测了 %1 个整数点，没有一个同时位于两个造型中。</translation>
    </message>
    <message>
        <source>Each position is rounded to a whole number, and the bounds are rounded outward.</source>
        <translation>每个位置都取整，边界则向外取整。</translation>
    </message>
    <message>
        <source>Both costumes are solid at x: %1, y: %2. Scratch rounds positions and tests the corners of pixels, so sprites that only come close are touching.</source>
        <translation>两个造型在 x: %1, y: %2 处都是实心的。Scratch 会把位置取整并检测像素的角点，所以只是靠近的角色也算碰到。</translation>
    </message>
    <message>
        <source>Both costumes are solid at x: %1, y: %2.</source>
        <translation>两个造型在 x: %1, y: %2 处都是实心的。</translation>
    </message>
    <message>
        <source>Scratch&apos;s points: A blue, B orange, both pink</source>
        <translation>Scratch 的检测点：A 蓝色，B 橙色，重合处粉色</translation>
    </message>
    <message>
        <source>Scratch touching</source>
        <translation>Scratch 碰到</translation>
    </message>
    <message>
        <source>Scratch&apos;s “touching” block: a whole-number point of the stage has alpha above 0 in both costumes.</source>
        <translation>Scratch 的“碰到”积木：舞台上某个整数点在两个造型中的 Alpha 都大于 0。</translation>
    </message>
    <message>
        <source>if Scratch cannot make the pose: return n/a</source>
        <translation>若 Scratch 做不出该位姿：返回不适用</translation>
    </message>
    <message>
        <source>round the positions; cut A&apos;s bounds to the stage</source>
        <translation>位置取整；把 A 的边界裁到舞台内</translation>
    </message>
    <message>
        <source>for each point p in both bounds, edges included:</source>
        <translation>对两个边界内的每个点 p（含边缘）：</translation>
    </message>
    <message>
        <source>    if both costumes have alpha at p: return hit</source>
        <translation>    若两个造型在 p 处的 Alpha 都不为 0：返回命中</translation>
    </message>
    <message>
        <source>Hitlab Manual</source>
        <translation>Hitlab 手册</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>No page of the manual contains these words.</source>
        <translation>没有页面包含这些词。</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>正在排查</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Sprites: %1. Findings: %2.</source>
        <translation>精灵：%1。疑点：%2。</translation>
    </message>
    <message>
        <source>Find likely hitbox mistakes in a game&apos;s folder, in files or in a project</source>
        <translation>在游戏文件夹、文件或项目中查找可能有误的碰撞框</translation>
    </message>
    <message>
        <source>Write one page with a picture of each finding</source>
        <translation>生成一个网页，每个疑点配一张图</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总帧数</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中时</translation>
    </message>
    <message>
        <source>On block</source>
        <translation>被格挡时</translation>
    </message>
    <message>
        <source>nothing was written: %1</source>
        <translation>未写入任何内容：%1</translation>
    </message>
    <message>
        <source>The game&apos;s files have these hitboxes already.</source>
        <translation>游戏文件中的碰撞框已是最新。</translation>
    </message>
    <message>
        <source>the game&apos;s files were written, but the project was not saved: %1</source>
        <translation>游戏文件已写入，但项目未保存：%1</translation>
    </message>
    <message>
        <source>Write changed hitboxes into the game&apos;s files that they were read from</source>
        <translation>把修改过的碰撞框写回它们所在的游戏文件</translation>
    </message>
    <message>
        <source>Show the changes, and write nothing</source>
        <translation>只显示改动，不写入</translation>
    </message>
    <message>
        <source>&amp;Audit All Hitboxes</source>
        <translation>排查所有碰撞框(&amp;A)</translation>
    </message>
    <message>
        <source>Save to Game</source>
        <translation>保存到游戏</translation>
    </message>
    <message>
        <source>Saved %1. The previous version of each file is in the .hitlab-backups folder beside it.</source>
        <translation>已保存 %1。原来的内容在它旁边的 .hitlab-backups 中。</translation>
    </message>
    <message>
        <source>Saving the game&apos;s files</source>
        <translation>正在保存到游戏</translation>
    </message>
    <message>
        <source>Nothing can be saved until you fix the following:</source>
        <translation>解决以下问题后才能保存：</translation>
    </message>
    <message>
        <source>Changes to the game&apos;s files</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Save to &amp;Game…</source>
        <translation>保存到游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>write back diff</source>
        <translation>写回 差异</translation>
    </message>
    <message>
        <source>Comparing with the game&apos;s files</source>
        <translation>正在与游戏文件比较</translation>
    </message>
    <message>
        <source>Import &amp;Folder or Game…</source>
        <translation>导入文件夹或游戏(&amp;F)…</translation>
    </message>
    <message>
        <source>character animations strips frames scene project mugen ikemen</source>
        <translation>角色 动画 序列图 帧 场景 项目 mugen ikemen</translation>
    </message>
    <message>
        <source>Open the Sample &amp;Game</source>
        <translation>打开示例游戏(&amp;G)</translation>
    </message>
    <message>
        <source># In both sprites, and again whenever the image changes:</source>
        <translation># 在两个精灵中都这样写，图像每次改变后再执行一次：</translation>
    </message>
    <message>
        <source># In place of colliderect:</source>
        <translation># 代替 colliderect：</translation>
    </message>
    <message>
        <source># For a group:</source>
        <translation># 对于精灵组：</translation>
    </message>
    <message>
        <source>Make the test costume: raise the sprite&apos;s alpha threshold until only what should hit is solid,
choose File &gt; Export &gt; Selected Sprite&apos;s Mask as PNG, and upload that picture as a costume named hitbox.

switch costume to (hitbox)
if &lt;touching (other sprite)?&gt; then
    broadcast (hit)
end
switch costume to (normal)
</source>
        <translation>制作用于检测的造型：调高精灵的 Alpha 阈值，直到只有应当命中的部分是实心的，
选择“文件 &gt; 导出 &gt; 所选精灵的遮罩（PNG）”，再把这张图上传为名为 hitbox 的造型。

换成 (hitbox) 造型
如果 &lt;碰到 (另一个角色)？&gt; 那么
    广播 (hit)
结束
换成 (normal) 造型
</translation>
    </message>
    <message>
        <source>// In the Sprite Editor of both sprites, open Collision Mask, and set Type to %1.
// The test itself stays as it is:</source>
        <translation>// 在两个精灵的 Sprite Editor 中打开 Collision Mask，把 Type 设为 %1。
// 检测代码本身不用改：</translation>
    </message>
    <message>
        <source>In Phaser, no Arcade body fits these sprites, so export them for Matter physics: %1.</source>
        <translation>在 Phaser 中，没有哪种 Arcade 刚体适合这两个精灵，请导出给 Matter 物理引擎使用：%1。</translation>
    </message>
    <message>
        <source>// Choose File &gt; Export, and load the file as &apos;shapes&apos;. Then:</source>
        <translation>// 选择“文件 &gt; 导出”，把文件加载为 &apos;shapes&apos;。然后：</translation>
    </message>
    <message>
        <source># 1. Select both sprites, and choose Hitbox &gt; Auto-Fit.
# 2. Export them into your project, with Area2D as the root node.
# 3. Instance the two scenes, and in the script of one:</source>
        <translation># 1. 选中两个精灵，选择“碰撞框 &gt; 自动拟合”。
# 2. 以 Area2D 为根节点，把它们导出到你的项目中。
# 3. 实例化这两个场景，在其中一个的脚本里写：</translation>
    </message>
    <message>
        <source>In Godot, use these hitboxes, which are at most %1 px off: export them, or save them to the game.</source>
        <translation>在 Godot 中，请使用这些碰撞框，它们最多偏差 %1 px：可以导出，也可以保存到游戏。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>this sprite is a Spine or vector sprite, which Hitlab does not read</source>
        <translation>这是 Spine 精灵或矢量精灵，Hitlab 无法读取</translation>
    </message>
    <message>
        <source>this sprite has no frames</source>
        <translation>这个精灵没有帧</translation>
    </message>
    <message>
        <source>its frame %1</source>
        <translation>它的帧 %1</translation>
    </message>
    <message>
        <source>a GameMaker sprite has exactly one mask, of the type &apos;body&apos;; this frame has %1 hitboxes</source>
        <translation>GameMaker 精灵只能有一个遮罩，类型为“body”；这一帧有 %1 个碰撞框</translation>
    </message>
    <message>
        <source>a GameMaker sprite has one mask for all frames, but its hitbox differs between them; copy one to all frames</source>
        <translation>GameMaker 精灵的所有帧共用一个遮罩，但它的碰撞框在各帧不同；请把其中一个复制到所有帧</translation>
    </message>
    <message>
        <source>a GameMaker mask can be set only to an upright box, an ellipse or a diamond</source>
        <translation>GameMaker 的遮罩只能设为轴对齐矩形、椭圆或菱形</translation>
    </message>
    <message>
        <source>it has no %1 to change; save it in GameMaker first</source>
        <translation>其中没有可修改的 %1；请先在 GameMaker 中保存一次</translation>
    </message>
    <message>
        <source>a GameMaker sprite</source>
        <translation>GameMaker 精灵</translation>
    </message>
    <message>
        <source>it is a scene in binary form; save it in Godot as a .tscn</source>
        <translation>这是二进制格式的场景；请在 Godot 中另存为 .tscn</translation>
    </message>
    <message>
        <source>this binary resource is damaged, or holds what Hitlab cannot read; save it in Godot as a .tres</source>
        <translation>这个二进制资源已损坏，或含有 Hitlab 无法读取的内容；请在 Godot 中另存为 .tres</translation>
    </message>
    <message>
        <source>expected a heading such as [gd_scene]</source>
        <translation>此处应为 [gd_scene] 这样的节标题</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>expected NAME = VALUE</source>
        <translation>此处应为“名称 = 值”</translation>
    </message>
    <message>
        <source>it is past the limit on the number of values</source>
        <translation>值的数量超出上限</translation>
    </message>
    <message>
        <source>expected &apos;,&apos; or &apos;%1&apos;</source>
        <translation>此处应为“,”或“%1”</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>此处应为一个值</translation>
    </message>
    <message>
        <source>values are nested past the limit of %1</source>
        <translation>值的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>it is no Godot scene or resource in text form</source>
        <translation>这不是文本格式的 Godot 场景或资源</translation>
    </message>
    <message>
        <source>it is from Godot 2; Hitlab reads the files of Godot 3 and 4</source>
        <translation>这是 Godot 2 的文件；Hitlab 只读取 Godot 3 和 4 的文件</translation>
    </message>
    <message>
        <source>its picture %1 is left out: %2</source>
        <translation>已略去它的图片 %1：%2</translation>
    </message>
    <message>
        <source>a picture inside it is left out, because it is not plain RGB8 or RGBA8</source>
        <translation>已略去其中一张内嵌图片，因为它不是普通的 RGB8 或 RGBA8 格式</translation>
    </message>
    <message>
        <source>a texture of the type %1 is left out, because Godot draws it while the game runs</source>
        <translation>已略去一个 %1 类型的纹理，因为它由 Godot 在游戏运行时绘制</translation>
    </message>
    <message>
        <source>it differs between the frames of &apos;%1&apos; and others, but an AnimatedSprite2D cannot change a shape. Make it the same on all frames, or give the scene an AnimationPlayer</source>
        <translation>它在“%1”的各帧与其他帧之间不同，但 AnimatedSprite2D 无法改变形状。请让它在所有帧上一致，或给场景添加 AnimationPlayer</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; has a track for %2 that Hitlab does not follow</source>
        <translation>动画“%1”中有一条 %2 的轨道，Hitlab 不会处理它</translation>
    </message>
    <message>
        <source>its animations are past the limit of %1, or of %2 ticks of continuous tracks</source>
        <translation>动画超出了 %1 个的上限，或连续轨道超出了 %2 个逻辑帧的上限</translation>
    </message>
    <message>
        <source>its nodes and tracks, times the moments at which they change, are past the limit of %1</source>
        <translation>它的节点和轨道数乘以变化的时刻数，超过了 %1 的上限</translation>
    </message>
    <message>
        <source>no animation switches these shapes on, and Hitlab runs no script, so they are not shown: %1</source>
        <translation>没有动画会启用这些形状，而 Hitlab 不运行脚本，因此不显示它们：%1</translation>
    </message>
    <message>
        <source>these nodes have no shape until a script or another scene gives them one: %1</source>
        <translation>这些节点要等脚本或其他场景赋值后才有形状：%1</translation>
    </message>
    <message>
        <source>this scene is a map, and Hitlab does not open maps made in Godot; open its characters&apos; scenes, or its TileSet saved as a .tres</source>
        <translation>这个场景是地图，Hitlab 不打开用 Godot 制作的地图；请打开其中角色的场景，或另存为 .tres 的 TileSet</translation>
    </message>
    <message>
        <source>this scene has no 2D sprite and no 2D collision shape</source>
        <translation>这个场景没有 2D 精灵，也没有 2D 碰撞形状</translation>
    </message>
    <message>
        <source>a Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>a Godot TileSet</source>
        <translation>Godot TileSet</translation>
    </message>
    <message>
        <source>the %1 of %2 encloses no area, and is left out</source>
        <translation>%2 的 %1 没有围成区域，已略去</translation>
    </message>
    <message>
        <source>the scene %1 includes itself</source>
        <translation>场景 %1 包含了它自己</translation>
    </message>
    <message>
        <source>its scenes are nested past the limit of %1</source>
        <translation>场景的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the scene that it inherits cannot be read: %1</source>
        <translation>无法读取它继承的场景：%1</translation>
    </message>
    <message>
        <source>the node %1 is left out: %2</source>
        <translation>已略去节点 %1：%2</translation>
    </message>
    <message>
        <source>it is past the limit of %1 nodes</source>
        <translation>超过 %1 个节点的上限</translation>
    </message>
    <message>
        <source>its animations tie its shapes to each other, so that they cannot be changed like this</source>
        <translation>它的动画使各形状相互牵连，无法这样修改</translation>
    </message>
    <message>
        <source>hitbox &apos;%1&apos; has a hole, which a Godot polygon cannot have</source>
        <translation>碰撞框“%1”有孔，而 Godot 的多边形不能有孔</translation>
    </message>
    <message>
        <source>the scene&apos;s tracks set it in a way that Hitlab cannot change</source>
        <translation>Hitlab 无法修改场景轨道对它的这种设置方式</translation>
    </message>
    <message>
        <source>a scene has no place for the type &apos;%1&apos;; use one of %2</source>
        <translation>场景中无法存放类型“%1”；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>the new node %1 is on collision layer 1, and no script uses it yet</source>
        <translation>新节点 %1 在碰撞层 1 上，还没有脚本使用它</translation>
    </message>
    <message>
        <source>this is a TileSet of Godot 3; Hitlab reads those of Godot 4</source>
        <translation>这是 Godot 3 的 TileSet；Hitlab 只读取 Godot 4 的</translation>
    </message>
    <message>
        <source>the tiles of %1 are scenes, and are left out; open those scenes</source>
        <translation>%1 的图块是场景，已略去；请直接打开那些场景</translation>
    </message>
    <message>
        <source>a Godot tile holds only polygons of the type &apos;body&apos;, without holes, and &apos;%1&apos; is not one</source>
        <translation>Godot 图块只能存放类型为“body”且没有孔的多边形，“%1”不符合</translation>
    </message>
    <message>
        <source>the TileSet has no physics layer %1</source>
        <translation>这个 TileSet 没有物理层 %1</translation>
    </message>
    <message>
        <source>these actions are defined twice, and as in MUGEN the first counts: %1</source>
        <translation>这些动作定义了两次，与 MUGEN 一样以第一次为准：%1</translation>
    </message>
    <message>
        <source>it is past the limit of %1 elements, or of %2 boxes on them</source>
        <translation>超出了 %1 个元素或 %2 个碰撞框的上限</translation>
    </message>
    <message>
        <source>MUGEN has only upright boxes of the types &apos;hit&apos; and &apos;hurt&apos;, and &apos;%1&apos; is not one</source>
        <translation>MUGEN 只有类型为“hit”和“hurt”的轴对齐矩形，“%1”不符合</translation>
    </message>
    <message>
        <source>another action shares this element, and has other changes</source>
        <translation>另一个动作与它共用这个元素，且改动不同</translation>
    </message>
    <message>
        <source>this .def is no character: its [Files] do not name a sprite and an anim</source>
        <translation>这个 .def 不是角色：它的 [Files] 没有指定 sprite 和 anim</translation>
    </message>
    <message>
        <source>as in MUGEN, these sprites are blank, because the .sff does not have them: %1</source>
        <translation>.sff 中没有这些精灵，因此与 MUGEN 一样显示为空白：%1</translation>
    </message>
    <message>
        <source>the sprite %1 is left blank: %2</source>
        <translation>精灵 %1 显示为空白：%2</translation>
    </message>
    <message>
        <source>neither a .def that names it nor a .sff of its name lies beside it</source>
        <translation>它旁边既没有引用它的 .def，也没有同名的 .sff</translation>
    </message>
    <message>
        <source>a MUGEN character</source>
        <translation>MUGEN 角色</translation>
    </message>
    <message>
        <source>its PNG is damaged</source>
        <translation>它的 PNG 已损坏</translation>
    </message>
    <message>
        <source>it is past the limit of %1 sprites or palettes</source>
        <translation>超过 %1 个精灵或调色板的上限</translation>
    </message>
    <message>
        <source>it is no SFF file</source>
        <translation>这不是 SFF 文件</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>它没有像素</translation>
    </message>
    <message>
        <source>its pixels are damaged, or packed in an unknown way</source>
        <translation>它的像素数据已损坏，或压缩方式未知</translation>
    </message>
    <message>
        <source>a level&apos;s own hitboxes are not written into its map; change its tiles</source>
        <translation>关卡自己的碰撞框不会写入地图；请修改它的图块</translation>
    </message>
    <message>
        <source>its shapes cannot be written as Tiled&apos;s objects</source>
        <translation>它的形状无法写成 Tiled 的对象</translation>
    </message>
    <message>
        <source>The hurt box &apos;%1&apos; lies off the art and reaches %2 px past it, so the character can be hit in thin air.</source>
        <translation>受击框“%1”偏离了画面，超出 %2 px，因此角色会被隔空打中。</translation>
    </message>
    <message>
        <source>The hurt boxes cover only %1 of the art, which reaches %2 px past them, so hits there do nothing.</source>
        <translation>受击框只覆盖了画面的 %1，画面超出受击框 %2 px，打在那里没有效果。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; jumps by %2 px on this frame and back on the next, and the art does not.</source>
        <translation>“%1”在此帧跳动了 %2 px，下一帧又跳回来，而画面并没有这样动。</translation>
    </message>
    <message>
        <source>The attack &apos;%1&apos; is active before its swing is drawn: it reaches %2 px past the art here.</source>
        <translation>攻击“%1”在挥击画面出现之前就已生效：此处它超出画面 %2 px。</translation>
    </message>
    <message>
        <source>The attack &apos;%1&apos; is still active after its swing is gone: it reaches %2 px past the art here.</source>
        <translation>攻击“%1”在挥击画面消失之后仍然生效：此处它超出画面 %2 px。</translation>
    </message>
    <message>
        <source>The attack &apos;%1&apos; reaches %2 px further than its swing is drawn, so it hits what it does not touch.</source>
        <translation>攻击“%1”的范围比画出的挥击远 %2 px，会打中没碰到的东西。</translation>
    </message>
    <message>
        <source>The swing is drawn %2 px further than the attack &apos;%1&apos; reaches, so its tip passes through without a hit.</source>
        <translation>画出的挥击比攻击“%1”的范围远 %2 px，末端会穿过目标而不命中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches %2 px past the art, so it collides where nothing is drawn.</source>
        <translation>“%1”超出画面 %2 px，在什么都没画的地方也会碰撞。</translation>
    </message>
    <message>
        <source>Pixels too faint to see, with an alpha under %1, make the mask %2 px larger than the art.</source>
        <translation>Alpha 低于 %1、淡得看不见的像素，使遮罩比画面大 %2 px。</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message>
        <source>Likely hitbox mistakes</source>
        <translation>可能有误的碰撞框</translation>
    </message>
    <message>
        <source>Sprites: %1. Findings: %2, the worst first. Each picture shows the frame between the one before and the one after.</source>
        <translation>精灵：%1。疑点：%2，最严重的在前。每张图的中间是有问题的帧，两侧是它的前一帧和后一帧。</translation>
    </message>
    <message>
        <source>%1 was changed both here and in the file; review that first</source>
        <translation>%1 在这里和文件中都被修改过；请先复核</translation>
    </message>
    <message>
        <source>its art has changed, and some of its hitboxes need review</source>
        <translation>素材已变更，部分碰撞框需要复核</translation>
    </message>
    <message>
        <source>it was opened without the file&apos;s hitboxes, which a write-back would delete</source>
        <translation>打开它时没有读取文件中的碰撞框，写回会把它们删掉</translation>
    </message>
    <message>
        <source>%1 is built into Hitlab, and cannot be changed</source>
        <translation>%1 是 Hitlab 内置的，不能修改</translation>
    </message>
    <message>
        <source>%1: two assets of the project change the same lines of it</source>
        <translation>%1：项目中有两个资源修改了此文件的相同行</translation>
    </message>
    <message>
        <source>it has changed on disk meanwhile, so nothing was written; try again</source>
        <translation>它刚刚在磁盘上被修改过，因此未写入任何内容；请重试</translation>
    </message>
    <message>
        <source>it cannot be written, so nothing was: %1</source>
        <translation>此文件无法写入，因此未写入任何内容：%1</translation>
    </message>
    <message>
        <source>it is saved as UTF-16 or UTF-32, which Hitlab does not change; save it as UTF-8</source>
        <translation>它以 UTF-16 或 UTF-32 保存，Hitlab 不会修改这种文件；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>Hitlab reads Godot&apos;s scenes as .tscn and its TileSets as .tres, and this is neither; open the scene that uses it, or save it in text form</source>
        <translation>Hitlab 读取 .tscn 格式的 Godot 场景和 .tres 格式的 TileSet，而这个文件都不是；请打开使用它的场景，或另存为文本格式</translation>
    </message>
    <message>
        <source>this is the sprite file of a MUGEN character; open the character&apos;s .def</source>
        <translation>这是 MUGEN 角色的精灵文件；请打开该角色的 .def</translation>
    </message>
    <message>
        <source>this GameMaker resource is no sprite; open a sprite&apos;s .yy, or the game&apos;s folder</source>
        <translation>这个 GameMaker 资源不是精灵；请打开精灵的 .yy 或游戏文件夹</translation>
    </message>
    <message>
        <source>this is an LDtk project, and Hitlab does not open maps made in LDtk; open its tileset&apos;s image, or export it for Tiled</source>
        <translation>这是 LDtk 项目，Hitlab 不打开用 LDtk 制作的地图；请打开它的图块集图片，或导出为 Tiled 格式</translation>
    </message>
    <message>
        <source>cannot be replaced; if another program has it open, close it there and try again</source>
        <translation>无法替换；如果其他程序打开了它，请在那里关闭后重试</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a file on Windows</source>
        <translation>“%1”在 Windows 上不能用作文件名</translation>
    </message>
    <message>
        <source>Vertex Position</source>
        <translation>顶点位置</translation>
    </message>
    <message>
        <source>The position is in pixels from the frame&apos;s top left corner.</source>
        <translation>以像素为单位，从帧的左上角算起。</translation>
    </message>
    <message>
        <source>Move Vertices</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Ver&amp;tices</source>
        <translation>顶点(&amp;T)</translation>
    </message>
    <message>
        <source>Select &amp;All Vertices</source>
        <translation>选择所有顶点(&amp;A)</translation>
    </message>
    <message>
        <source>Set &amp;Position…</source>
        <translation>设置位置(&amp;P)…</translation>
    </message>
    <message>
        <source>vertex coordinates</source>
        <translation>顶点 坐标</translation>
    </message>
    <message>
        <source>&amp;Flatten to One Height</source>
        <translation>拉平到同一高度(&amp;F)</translation>
    </message>
    <message>
        <source>Align &amp;Vertically</source>
        <translation>垂直对齐(&amp;V)</translation>
    </message>
    <message>
        <source>Put on a Straight &amp;Line</source>
        <translation>排成直线(&amp;L)</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; calls the script of %2, which may switch it on and off; Hitlab runs no script</source>
        <translation>动画“%1”调用了 %2 的脚本，脚本可能会启用或禁用它；Hitlab 不运行脚本</translation>
    </message>
    <message>
        <source>these nodes are no sprites, so their pictures are not shown: %1</source>
        <translation>这些节点不是精灵，因此不显示它们的图片：%1</translation>
    </message>
    <message>
        <source>the node %1 keeps its name, which scripts may use</source>
        <translation>节点 %1 保留原名，因为脚本可能会用到</translation>
    </message>
    <message>
        <source>there is no such file, and the built-in lessons with code are %1</source>
        <translation>没有这个文件；含代码的内置课程有：%1</translation>
    </message>
    <message>
        <source>Solved. %1</source>
        <translation>已完成。%1</translation>
    </message>
    <message>
        <source>Not solved. %1</source>
        <translation>未完成。%1</translation>
    </message>
    <message>
        <source>Grade code against a lesson&apos;s file, or a built-in lesson such as write-boxes</source>
        <translation>按课程文件或内置课程（如 write-boxes）给代码评分</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>已跳过 %1</translation>
    </message>
    <message>
        <source>Mark a folder of students&apos; reports, and grade their code again</source>
        <translation>批改一个文件夹中的学生报告，并重新给代码评分</translation>
    </message>
    <message>
        <source>Also write the marks as a CSV file</source>
        <translation>同时把成绩写入 CSV 文件</translation>
    </message>
    <message>
        <source>A folder of your own lessons that the students took; may be repeated</source>
        <translation>学生所学的自编课程所在的文件夹；可重复指定</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>block</source>
        <translation>落块</translation>
    </message>
    <message>
        <source>Student Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Students (%1)</source>
        <translation>学生（%1）</translation>
    </message>
    <message>
        <source>Questions the Class Got Wrong</source>
        <translation>全班答错的题目</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>异常（%1）</translation>
    </message>
    <message>
        <source>Some files were skipped. They are listed on the Problems tab.</source>
        <translation>有些文件已被跳过，详见“异常”选项卡。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Marking the students&apos; reports</source>
        <translation>正在批改报告</translation>
    </message>
    <message>
        <source>(work saved without a student&apos;s name)</source>
        <translation>（尚未署名的学习记录）</translation>
    </message>
    <message>
        <source>Choose Student</source>
        <translation>谁在学习？</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Type your name. Your work in the lessons is saved under this name.</source>
        <translation>请输入姓名，你的学习记录将保存在这个名字下。</translation>
    </message>
    <message>
        <source>Type your name, or choose it from the list to continue your saved work.</source>
        <translation>请输入姓名，或从列表中选择自己以继续学习。</translation>
    </message>
    <message>
        <source>The lesson&apos;s model answer</source>
        <translation>本课的参考答案</translation>
    </message>
    <message>
        <source>It agrees with the model answer at all %1 offsets.</source>
        <translation>在全部 %1 个偏移处都与参考答案一致。</translation>
    </message>
    <message>
        <source>It differs from the model answer at %1 of %2 offsets. False hits: %3. False misses: %4.</source>
        <translation>在 %2 个偏移中有 %1 个与参考答案不一致。误报：%3，漏报：%4。</translation>
    </message>
    <message>
        <source>It works for the lesson&apos;s two sprites, but not for all. It is wrong when a is %1 at %2, and b is %3 at %4.</source>
        <translation>代码对本课的两个精灵是正确的，但并非对所有精灵都正确。当 a 为 %1、位于 %2，b 为 %3、位于 %4 时，结果有误。</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8</source>
        <translation>文件不是以 UTF-8 保存的</translation>
    </message>
    <message>
        <source>its art %1 is missing</source>
        <translation>缺少素材 %1</translation>
    </message>
    <message>
        <source>the picture %1 is not in the lesson&apos;s folder</source>
        <translation>图片 %1 不在课程的文件夹中</translation>
    </message>
    <message>
        <source>&apos;grade: answer&apos; needs an ```answer block</source>
        <translation>“grade: answer”需要一个 ```answer 代码块</translation>
    </message>
    <message>
        <source>Core course</source>
        <translation>核心课程</translation>
    </message>
    <message>
        <source>Pixel tests and the Flash tricks</source>
        <translation>像素检测与 Flash 技巧</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Lessons started</source>
        <translation>已开始的课数</translation>
    </message>
    <message>
        <source>Predictions right</source>
        <translation>预测正确数</translation>
    </message>
    <message>
        <source>Tasks solved</source>
        <translation>完成任务数</translation>
    </message>
    <message>
        <source>Own method</source>
        <translation>自编方法</translation>
    </message>
    <message>
        <source>Wrong when graded again</source>
        <translation>复评未通过</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>%1: prediction</source>
        <translation>%1：预测</translation>
    </message>
    <message>
        <source>%1: task</source>
        <translation>%1：任务</translation>
    </message>
    <message>
        <source>Wrong predictions</source>
        <translation>预测错误人数</translation>
    </message>
    <message>
        <source>Commonest wrong answer</source>
        <translation>最常见的错误答案</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The lesson “%1” was not found, so its marks are those that the reports give.</source>
        <translation>未找到课程“%1”，因此其成绩以报告中的记录为准。</translation>
    </message>
    <message>
        <source>%1 and %2 have the same student&apos;s name.</source>
        <translation>%1 和 %2 的学生姓名相同。</translation>
    </message>
    <message>
        <source>The student&apos;s code</source>
        <translation>学生的代码</translation>
    </message>
    <message>
        <source>this lesson asks for no code</source>
        <translation>这一课不要求写代码</translation>
    </message>
    <message>
        <source>a lesson&apos;s scene needs two sprites</source>
        <translation>课程的场景需要两个精灵</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>文件夹不存在</translation>
    </message>
    <message>
        <source>there is no report here; reports are .html files</source>
        <translation>这里没有报告；报告是 .html 文件</translation>
    </message>
    <message>
        <source>it is not a Hitlab report</source>
        <translation>这不是 Hitlab 的报告</translation>
    </message>
    <message>
        <source>the report is damaged or cut off</source>
        <translation>报告已损坏或不完整</translation>
    </message>
    <message>
        <source>Predictions right: %1 of %3. Tasks solved: %2 of %3.</source>
        <translation>预测正确：%1 / %3。完成任务：%2 / %3。</translation>
    </message>
    <message>
        <source>Other lessons</source>
        <translation>其他课程</translation>
    </message>
    <message>
        <source>My own method</source>
        <translation>我自己的方法</translation>
    </message>
    <message>
        <source>Saved on %1.</source>
        <translation>保存于 %1。</translation>
    </message>
    <message>
        <source>the report is damaged</source>
        <translation>报告已损坏</translation>
    </message>
    <message>
        <source>it was saved by a newer Hitlab</source>
        <translation>它是由更新版本的 Hitlab 保存的</translation>
    </message>
    <message>
        <source>it does not hold a student&apos;s work</source>
        <translation>其中没有学生的学习记录</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy to Frames</source>
        <translation>复制到帧(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Transform</source>
        <translation>变换(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>settings keyboard shortcuts keys</source>
        <translation>设置 偏好 键盘 快捷键 按键</translation>
    </message>
    <message>
        <source>Pla&amp;yback</source>
        <translation>播放(&amp;Y)</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>工作区(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>叠加显示(&amp;O)</translation>
    </message>
    <message>
        <source>Draw a new %1 box</source>
        <translation>绘制新的 %1 碰撞框</translation>
    </message>
    <message>
        <source>&amp;Keyframes</source>
        <translation>关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>物理(&amp;P)</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Sort the grid so that the shapes that fit their art worst come first</source>
        <translation>把拟合最差的形状排在前面</translation>
    </message>
    <message>
        <source>Double-click to edit a shape.</source>
        <translation>双击即可编辑形状。</translation>
    </message>
    <message>
        <source>The hitboxes of the old frame &apos;%1&apos; are now on %2, but other frames have the same picture.</source>
        <translation>原帧“%1”的碰撞框现已移到 %2 上，但其他帧也有相同的画面。</translation>
    </message>
    <message>
        <source>The picture of %1 is now mirrored, as its atlas asks, so its hitboxes may be out of place.</source>
        <translation>%1 的画面现已按图集的要求镜像，因此其碰撞框可能错位。</translation>
    </message>
    <message>
        <source>The picture of %1 has changed its size from %2 to %3 px, so its hitboxes may be out of place.</source>
        <translation>%1 的画面尺寸已从 %2 变为 %3 px，因此其碰撞框可能错位。</translation>
    </message>
    <message>
        <source>The picture of %1 looks redrawn. Its hitboxes were kept.</source>
        <translation>%1 的画面似乎重画过，其碰撞框保持不变。</translation>
    </message>
    <message>
        <source>The picture of %1 looks redrawn, and its hitboxes were moved by %2.</source>
        <translation>%1 的画面似乎重画过，其碰撞框已移动 %2。</translation>
    </message>
    <message>
        <source>The hitboxes of the old frame &apos;%1&apos; are now on %2, which looks redrawn.</source>
        <translation>原帧“%1”的碰撞框现已移到 %2 上，该帧似乎重画过。</translation>
    </message>
    <message>
        <source>The hitboxes of the old frame &apos;%1&apos; are now on %2, which looks redrawn, and were moved by %3.</source>
        <translation>原帧“%1”的碰撞框现已移到 %2 上，该帧似乎重画过，碰撞框已偏移 %3。</translation>
    </message>
    <message>
        <source>On %1, these hitboxes were changed both here and in the art&apos;s file: %2. Your version is in use.</source>
        <translation>在 %1 上，以下碰撞框在这里和素材文件中都被修改过：%2。当前使用的是你的版本。</translation>
    </message>
    <message>
        <source>On %1, Follow the Art may have misplaced %2.</source>
        <translation>在 %1 上，“跟踪画面”放置的 %2 位置可能不准。</translation>
    </message>
    <message>
        <source>The picture of %1 is new, and has no hitbox.</source>
        <translation>%1 的画面是新增的，还没有碰撞框。</translation>
    </message>
    <message>
        <source>Auto-&amp;Fit the Animation</source>
        <translation>自动拟合此动画(&amp;F)</translation>
    </message>
    <message>
        <source>Test Settings</source>
        <translation>测试设置</translation>
    </message>
    <message>
        <source>Use defaults of</source>
        <translation>引擎默认值</translation>
    </message>
    <message>
        <source>Walk test width</source>
        <translation>行走测试宽度</translation>
    </message>
    <message>
        <source>Walk test height</source>
        <translation>行走测试高度</translation>
    </message>
    <message>
        <source>Walk test speed</source>
        <translation>行走测试速度</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>my game unfair findings mistakes</source>
        <translation>我的游戏 不公平 疑点 错误</translation>
    </message>
    <message>
        <source>Follow Art in All</source>
        <translation>全部跟随</translation>
    </message>
    <message>
        <source>Copy Another Setup</source>
        <translation>复制其他角色的设置</translation>
    </message>
    <message>
        <source>No animation turns a hit box on and off. If your script does that, turn it off here on the frames where it is inactive.</source>
        <translation>没有动画会启用或禁用攻击框。如果这是由脚本控制的，请在此处把它在不生效的帧上禁用。</translation>
    </message>
    <message>
        <source>Draw a hit box in an animation to get its frame data.</source>
        <translation>在动画中画一个攻击框，即可得到帧数据。</translation>
    </message>
    <message>
        <source>Fitted hitboxes to the %1 frames on the canvas. For the sprites&apos; other frames, choose Hitbox &gt; Auto-Fit the Animation.</source>
        <translation>已为画布上的 %1 帧拟合碰撞框。要处理精灵的其他帧，请选择“碰撞框 &gt; 自动拟合此动画”。</translation>
    </message>
    <message>
        <source>the project already has all the art in this folder</source>
        <translation>此文件夹中的图像都已在项目中</translation>
    </message>
    <message>
        <source>// Put each line after its sprite gets a body, from physics.add or a physics group.
// The sizes fit the frames on the canvas. Phaser uses one body for all frames.</source>
        <translation>// 请把每一行放在对应精灵获得物理体之后（physics.add 或物理组）。
// 尺寸按画布上当前的帧计算。Phaser 的所有帧共用一个物理体。</translation>
    </message>
    <message>
        <source>// Or use boxes:</source>
        <translation>// 或者使用矩形：</translation>
    </message>
    <message>
        <source>// Or use circles:</source>
        <translation>// 或者使用圆形：</translation>
    </message>
    <message>
        <source>// These bodies are still up to %1 px off. To make them smaller, erase what should not
// collide, such as a flame, with Hitlab&apos;s Mask Eraser, and copy these lines again.</source>
        <translation>// 这些物理体的误差最大仍有 %1 像素。要缩小它们，请用 Hitlab 的遮罩橡皮擦
// 擦除不应碰撞的部分（例如火焰），然后重新复制这几行。</translation>
    </message>
    <message>
        <source>The lesson “%1” and its translation mark answers at different positions as right. Check that both mean the same answer.</source>
        <translation>课程“%1”与其译文标为正确的选项位置不同。请检查两者是否指同一个答案。</translation>
    </message>
    <message>
        <source>%1 is not counted, because the same student also handed in %2, which got at least as far.</source>
        <translation>%1 未计入，因为同一名学生还提交了 %2，且其进度不低于前者。</translation>
    </message>
    <message>
        <source>Copy to Frames &amp;Where It Is On</source>
        <translation>复制到已开启它的帧(&amp;W)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; differs between frames, so animations get tracks for it. To change it everywhere, cancel and choose Hitbox &gt; Copy to Frames &gt; Copy to Frames Where It Is On</source>
        <translation>“%1”在各帧中不同，因此会在动画中为它添加轨道。要统一修改，请取消并选择“碰撞框 &gt; 复制到帧 &gt; 复制到已开启它的帧”</translation>
    </message>
    <message>
        <source>the map&apos;s files give nothing on it a collision shape or a solid property</source>
        <translation>地图文件没有给这一层的任何内容设置碰撞形状或实心属性</translation>
    </message>
    <message>
        <source>its name says that it is scenery</source>
        <translation>名称表明它是装饰</translation>
    </message>
    <message>
        <source>in the running game, a script or an earlier animation probably switches these shapes: %1. Hitlab shows them as RESET leaves them, but counts a hit box in frame data only where an animation turns it on</source>
        <translation>游戏运行时，脚本或之前的动画很可能会切换这些形状：%1。Hitlab 按 RESET 的状态显示它们，但只有动画开启攻击框时，才把它计入帧数据</translation>
    </message>
    <message>
        <source>Include a Godot scene&apos;s shapes that only a script turns on</source>
        <translation>包含 Godot 场景中只由脚本开启的形状</translation>
    </message>
    <message>
        <source>Show Shapes That Scripts Turn On</source>
        <translation>显示由脚本开启的形状</translation>
    </message>
    <message>
        <source>&apos;%1 = %2&apos; is ignored, because Hitlab cannot show a sprite at that size</source>
        <translation>已忽略“%1 = %2”，因为 Hitlab 无法按这个大小显示精灵</translation>
    </message>
    <message>
        <source>the character&apos;s scale is taken as 1, because %1 cannot be read</source>
        <translation>无法读取 %1，因此角色的缩放按 1 处理</translation>
    </message>
    <message>
        <source>%1 The same problem is in: %2</source>
        <translation>%1同样的问题还出现在：%2</translation>
    </message>
    <message>
        <source>only a script turns these shapes on, so they were not checked: %1</source>
        <translation>这些形状只由脚本开启，因此未做检查：%1</translation>
    </message>
    <message>
        <source>its only frame</source>
        <translation>唯一的一帧</translation>
    </message>
    <message>
        <source>this scene is a 3D model</source>
        <translation>这个场景是 3D 模型</translation>
    </message>
    <message>
        <source>%1 These files have it too: %2</source>
        <translation>%1 这些文件也有此问题：%2</translation>
    </message>
    <message>
        <source>it is in the JSON format of Tiled 1.1 or earlier, which Hitlab cannot write; save it with a newer Tiled first</source>
        <translation>它是 Tiled 1.1 或更早版本的 JSON 格式，Hitlab 无法写入；请先用较新的 Tiled 保存</translation>
    </message>
    <message>
        <source>The hurt boxes cover only %1 of the art on this frame, and %2 on the frames before and after it.</source>
        <translation>此帧的受击框只覆盖画面的 %1，而前后两帧为 %2。</translation>
    </message>
    <message>
        <source>this scene is a level, so only the scenes that it places were checked</source>
        <translation>这个场景是关卡，因此只检查了它放置的场景</translation>
    </message>
    <message>
        <source>its hitboxes were not checked, because a script or a node that is no sprite supplies its picture</source>
        <translation>它的画面由脚本或非精灵节点提供，因此未检查它的碰撞框</translation>
    </message>
    <message>
        <source>Not checked in full</source>
        <translation>未完整检查</translation>
    </message>
    <message>
        <source>The hurt box &apos;%1&apos; is %2 px to one side of the art, so hits land in thin air on that side and pass through the character on the other.</source>
        <translation>受击框“%1”向画面一侧偏了 %2 px，因此这一侧会被隔空打中，而另一侧的攻击会穿过角色。</translation>
    </message>
    <message>
        <source>Frames without a hurt box: %1 of %2. Attacks pass through the character for at least %3 ms.</source>
        <translation>%2 帧中有 %1 帧没有受击框。攻击会穿过角色至少 %3 ms。</translation>
    </message>
    <message>
        <source>the game never loads this file by itself, so its findings are left out; open it to see them</source>
        <translation>游戏从不单独加载这个文件，因此未列出它的问题；打开它即可查看</translation>
    </message>
    <message>
        <source>%1 Move it to frame %2, where the swing hits nothing.</source>
        <translation>%1 请把它移到第 %2 帧，那一帧的挥击目前打不中任何东西。</translation>
    </message>
    <message>
        <source>These lines of your game&apos;s files will change. Removed: %1. Added: %2.</source>
        <translation>游戏文件中的这些行将被修改。删除：%1。新增：%2。</translation>
    </message>
    <message>
        <source>Add the selected hitbox to every frame that lacks it, at the same offset from the pivot. In a Godot scene or a MUGEN character, only this animation changes</source>
        <translation>把所选碰撞框添加到缺少它的每一帧，相对轴心点的偏移不变。对于 Godot 场景或 MUGEN 角色，只修改当前动画</translation>
    </message>
    <message>
        <source>Nothing in the game collides with these sprites, so their masks were not checked: %1</source>
        <translation>游戏中没有任何对象与这些精灵碰撞，因此未检查它们的遮罩：%1</translation>
    </message>
    <message>
        <source>Likely hitbox mistakes in %1</source>
        <translation>%1 中可能有误的碰撞框</translation>
    </message>
    <message>
        <source>There is nothing to save, because none of the hitboxes read from the game&apos;s files has changed. Changes to durations, pivots and properties such as damage are saved only in the Hitlab project.</source>
        <translation>没有需要保存的内容：从游戏文件读取的碰撞框都没有改动。对时长、轴心点和伤害等属性的修改只保留在项目中。</translation>
    </message>
    <message>
        <source>your changes to its frames&apos; durations and order stay in the project; only hitboxes are written</source>
        <translation>你对帧时长和帧顺序的修改只保留在项目中；只有碰撞框会被写入</translation>
    </message>
    <message>
        <source>your changes to its pivot stay in the project; only hitboxes are written</source>
        <translation>你对轴心点的修改只保留在项目中；只有碰撞框会被写入</translation>
    </message>
    <message>
        <source>the game&apos;s code changes or never plays these animations or hitboxes, so they were not checked in full: %1</source>
        <translation>游戏代码会改动或从不播放这些动画或碰撞框，因此未完整检查：%1</translation>
    </message>
    <message>
        <source>no object seems to collide with this sprite&apos;s mask, so the game may not change; an object can take its mask from another sprite</source>
        <translation>似乎没有对象用这个精灵的遮罩进行碰撞，因此游戏可能不会有变化；对象可以使用另一个精灵的遮罩</translation>
    </message>
</context>
<context>
    <name>hitlab::ActionSearch</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入名称的一部分</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No command matches these words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
</context>
<context>
    <name>hitlab::AnalysisDock</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Contact Map</source>
        <translation>接触图</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻击范围</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Step Through</source>
        <translation>单步演示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Checks: %1 failing</source>
        <translation>检查项：%1 个未通过</translation>
    </message>
    <message>
        <source>These saved checks now fail: %1</source>
        <translation>现在未通过：%1</translation>
    </message>
    <message>
        <source>Show Checks</source>
        <translation>显示检查项</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Which Method?</source>
        <translation>用哪种方法？</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>我的游戏</translation>
    </message>
</context>
<context>
    <name>hitlab::AnimationList</name>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Double-click an animation to rename it. Press Tab to go on to the next animation.</source>
        <translation>双击可重命名。按 Tab 转到下一个动画。</translation>
    </message>
    <message>
        <source>The animation&apos;s frames</source>
        <translation>动画的帧</translation>
    </message>
    <message>
        <source>The frame numbers that this animation plays, in order. The first frame of the sprite is 0. For example: 0-3, 5, 9-7</source>
        <translation>此动画播放精灵的哪些帧，从 0 起计，如 0-3, 5, 9-7</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Rename Animation</source>
        <translation>重命名动画</translation>
    </message>
    <message>
        <source>Choose Animation Frames</source>
        <translation>设置帧</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
</context>
<context>
    <name>hitlab::ArtWatcher</name>
    <message>
        <source>Reloading</source>
        <translation>正在重新加载</translation>
    </message>
    <message>
        <source>%1. Hitlab is still using the last readable version of the art.</source>
        <translation>%1。仍在使用上一次成功读取的素材。</translation>
    </message>
</context>
<context>
    <name>hitlab::AssetBrowser</name>
    <message>
        <source>Worst fit first</source>
        <translation>拟合最差优先</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>All assets</source>
        <translation>所有资源</translation>
    </message>
    <message>
        <source>Filter frames by name</source>
        <translation>按名称筛选帧</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Sort the frames by how well their hitboxes of the current type fit the art, with the worst fit first</source>
        <translation>按当前类型的碰撞框与画面的拟合误差排序</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>&amp;Add to Scene</source>
        <translation>添加到场景(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove %1 and Its Sprites</source>
        <translation>移除 %1 及其精灵(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>移除资源</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
</context>
<context>
    <name>hitlab::Autosave</name>
    <message>
        <source>Autosave failed, so please save soon. %1</source>
        <translation>自动保存失败，请尽快保存。%1</translation>
    </message>
</context>
<context>
    <name>hitlab::BodyGrid</name>
    <message>
        <source>no pixels</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>no shape</source>
        <translation>无形状</translation>
    </message>
    <message>
        <source>fit error %1</source>
        <translation>误差 %1</translation>
    </message>
    <message>
        <source>All frames, with the worst-fitting shapes first</source>
        <translation>所有帧，拟合最差的在前</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>not in map</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>solid tile</source>
        <translation>整格实心</translation>
    </message>
</context>
<context>
    <name>hitlab::BrushTool</name>
    <message>
        <source>Paint pixels into the collision mask. The art is not changed.</source>
        <translation>在碰撞遮罩上涂画像素，不改变素材。</translation>
    </message>
    <message>
        <source>Erase pixels from the collision mask. The art is not changed.</source>
        <translation>从碰撞遮罩中擦除像素，不改变素材。</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>涂画遮罩</translation>
    </message>
    <message>
        <source>Erase Mask</source>
        <translation>擦除遮罩</translation>
    </message>
</context>
<context>
    <name>hitlab::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Drop images here, or paste one.
File &gt; Samples has sprites to try.</source>
        <translation>将图像拖放到此处，或直接粘贴。
“文件 &gt; 示例”中有可试用的精灵。</translation>
    </message>
</context>
<context>
    <name>hitlab::ChecksPanel</name>
    <message>
        <source>Save This Pose as a Check…</source>
        <translation>将此位姿保存为检查项…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Saved checks</source>
        <translation>已保存的检查项</translation>
    </message>
    <message>
        <source>Click a check to restore its saved pose. Double-click a check to rename it</source>
        <translation>单击查看其位姿；双击重命名</translation>
    </message>
    <message>
        <source>The check&apos;s result</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>A check saves the sprites&apos; pose together with the result that you expect, such as &quot;these sprites do not collide&quot;. The check turns red if a change to the art or the hitboxes gives a different result.</source>
        <translation>检查项会保存一个位姿和你预期的结果，如“这个间隙不算命中”。如果素材或碰撞框的改动使结果不再成立，它就会变红。</translation>
    </message>
    <message>
        <source>Delete Check</source>
        <translation>删除检查项</translation>
    </message>
    <message>
        <source>Rename Check</source>
        <translation>重命名检查项</translation>
    </message>
    <message>
        <source>Add Check</source>
        <translation>添加检查项</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>This check passes.
%1</source>
        <translation>通过。
%1</translation>
    </message>
    <message>
        <source>This check fails.
%1</source>
        <translation>未通过。
%1</translation>
    </message>
    <message>
        <source>Restore a Check&apos;s Pose</source>
        <translation>显示检查项</translation>
    </message>
</context>
<context>
    <name>hitlab::CodePanel</name>
    <message>
        <source>Show Where It Fails</source>
        <translation>显示出错的位姿</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>My test</source>
        <translation>我的检测</translation>
    </message>
    <message>
        <source>Testing every position of sprite B…</source>
        <translation>正在测试每个偏移…</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Restore the starting code. To undo this, press Ctrl+Z in the code editor.</source>
        <translation>恢复最初的代码。在代码中按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>The output of console.log for the sprites&apos; current pose</source>
        <translation>console.log 在当前位姿下的输出</translation>
    </message>
</context>
<context>
    <name>hitlab::CollisionLayers</name>
    <message>
        <source>layer %1</source>
        <translation>层 %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Name a New Layer…</source>
        <translation>命名新的碰撞层…</translation>
    </message>
</context>
<context>
    <name>hitlab::Document</name>
    <message>
        <source>Add Sprite</source>
        <translation>添加精灵</translation>
    </message>
</context>
<context>
    <name>hitlab::ExchangeLine</name>
    <message>
        <source>Import a character to begin</source>
        <translation>请先导入角色</translation>
    </message>
</context>
<context>
    <name>hitlab::ExportDialog</name>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Saved settings</source>
        <translation>已保存的导出</translation>
    </message>
    <message>
        <source>Remove these export settings from the project. Files that were already exported are not deleted</source>
        <translation>从项目中移除这组导出设置。已导出的文件会保留</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Sprites to export</source>
        <translation>要导出的精灵</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose the Export Folder</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Add an export format from a script</source>
        <translation>从脚本添加格式</translation>
    </message>
    <message>
        <source>Add a Format from a Script</source>
        <translation>从脚本添加格式</translation>
    </message>
    <message>
        <source>JavaScript (*.js)</source>
        <translation>JavaScript (*.js)</translation>
    </message>
    <message>
        <source>&amp;All / None</source>
        <translation>全选/全不选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>%1, to folder %2</source>
        <translation>%1，导出到 %2</translation>
    </message>
    <message>
        <source>New export settings</source>
        <translation>新建导出</translation>
    </message>
    <message>
        <source>Remove Export Settings</source>
        <translation>移除导出设置</translation>
    </message>
    <message>
        <source>Tick the sprites to export.</source>
        <translation>请勾选要导出的精灵。</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>请选择文件夹。</translation>
    </message>
    <message>
        <source>These sprites have no hitboxes, so the export fits a shape to them automatically: %1</source>
        <translation>没有碰撞框的精灵将使用自动形状：%1</translation>
    </message>
    <message>
        <source>Files to write: %1 new, %2 replaced</source>
        <translation>将写入的文件：新建 %1 个，替换 %2 个</translation>
    </message>
    <message>
        <source>Exporting is not possible yet.</source>
        <translation>目前还无法导出。</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>修改导出设置</translation>
    </message>
    <message>
        <source>Preparing the files… %1%</source>
        <translation>正在准备文件… %1%</translation>
    </message>
    <message>
        <source>Preparing the files…</source>
        <translation>正在准备文件…</translation>
    </message>
    <message>
        <source>Combine into &amp;one file</source>
        <translation>合并为一个文件(&amp;O)</translation>
    </message>
    <message>
        <source>Name of the combined file</source>
        <translation>合并后的文件名</translation>
    </message>
</context>
<context>
    <name>hitlab::ExportPreview</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file&apos;s content</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>文件（%1）</translation>
    </message>
    <message>
        <source>Solid area: %1</source>
        <translation>实心：%1</translation>
    </message>
    <message>
        <source>Hitboxes: %1   Pieces: %2</source>
        <translation>碰撞框：%1   凸块：%2</translation>
    </message>
    <message>
        <source>This file is an image. See the Frames tab for a preview.</source>
        <translation>此文件是图片，可在“帧”选项卡中查看。</translation>
    </message>
</context>
<context>
    <name>hitlab::Filmstrip</name>
    <message>
        <source>Frames of the animation</source>
        <translation>动画的帧</translation>
    </message>
</context>
<context>
    <name>hitlab::FitPanel</name>
    <message>
        <source>Vertex count or tolerance</source>
        <translation>顶点数或容差</translation>
    </message>
    <message>
        <source>Cover every solid pixel</source>
        <translation>覆盖所有实心像素</translation>
    </message>
    <message>
        <source>One Shape for All Frames</source>
        <translation>共用一个形状</translation>
    </message>
    <message>
        <source>Replace My Hitboxes</source>
        <translation>替换我的碰撞框</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Automatic shape</source>
        <translation>自动形状</translation>
    </message>
    <message>
        <source>“Automatic shape” picks the simplest shape that fits the art well: a circle, a box, a capsule, a convex hull or a polygon</source>
        <translation>“自动形状”会选用足够贴合的最简形状：圆形、矩形、胶囊、凸包或多边形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Oriented box</source>
        <translation>有向包围盒</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>Several boxes</source>
        <translation>多个矩形</translation>
    </message>
    <message>
        <source>How the level of detail is set</source>
        <translation>精细程度的设定方式</translation>
    </message>
    <message>
        <source>Automatic detail</source>
        <translation>自动精细度</translation>
    </message>
    <message>
        <source>Vertex count</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>Tolerance in px</source>
        <translation>容差（px）</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>精细度</translation>
    </message>
    <message>
        <source>Run Auto-Fit again, and replace even the hitboxes that you drew or edited</source>
        <translation>更改设置不会替换你绘制或编辑过的碰撞框，此按钮才会替换</translation>
    </message>
    <message>
        <source>Fit one shape around all frames of the animation, and use that shape on every frame</source>
        <translation>拟合一个包住动画所有帧的形状，并用于每一帧</translation>
    </message>
    <message>
        <source>Auto-fit</source>
        <translation>自动拟合</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Fit %1 Selected Frames</source>
        <translation>拟合所选 %1 帧</translation>
    </message>
    <message>
        <source>Fit This Frame</source>
        <translation>拟合此帧</translation>
    </message>
    <message>
        <source>Fit Each of %1 Frames</source>
        <translation>逐帧拟合 %1 帧</translation>
    </message>
    <message>
        <source>Select a sprite to fit hitboxes to.</source>
        <translation>请选择要拟合的精灵。</translation>
    </message>
    <message>
        <source>Type: %1  ·  Round shapes: %2</source>
        <translation>类型：%1  ·  圆形形状：%2</translation>
    </message>
    <message>
        <source>Type: %1  ·  Shapes: %2  ·  Vertices: %3</source>
        <translation>类型：%1  ·  形状：%2  ·  顶点：%3</translation>
    </message>
    <message>
        <source>Misses %1 of the art and covers %2 px of empty space (fit error %3)</source>
        <translation>遗漏 %1，多余 %2：误差 %3</translation>
    </message>
    <message>
        <source>No collision shape yet</source>
        <translation>还没有碰撞形状</translation>
    </message>
</context>
<context>
    <name>hitlab::Fitter</name>
    <message>
        <source>A level&apos;s outlines are built from its tiles, so use Auto-Fit on the tiles instead.</source>
        <translation>关卡的轮廓来自其图块，请拟合图块。</translation>
    </message>
    <message>
        <source>Auto-Fit</source>
        <translation>自动拟合</translation>
    </message>
    <message>
        <source>Fitting hitboxes</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Auto-Fit Frames</source>
        <translation>拟合各帧</translation>
    </message>
</context>
<context>
    <name>hitlab::FrameListModel</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1
Frame %2 of %3, %4 px
Double-click or drag this frame to add it to the scene</source>
        <translation>%1
第 %2 帧，共 %3 帧，%4 px
双击或拖动可添加到场景</translation>
    </message>
</context>
<context>
    <name>hitlab::FrameTool</name>
    <message>
        <source>Start on top of a sprite, or select a sprite first.</source>
        <translation>请从精灵上开始，或先选择一个精灵。</translation>
    </message>
</context>
<context>
    <name>hitlab::GamePanel</name>
    <message>
        <source>The game&apos;s files</source>
        <translation>游戏的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Likely hitbox mistakes, the worst first</source>
        <translation>可能有误的碰撞框，最严重的在前</translation>
    </message>
    <message>
        <source>Previous, this and next frame</source>
        <translation>前一帧、此帧和后一帧</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Show ignored findings</source>
        <translation>显示已忽略项</translation>
    </message>
    <message>
        <source>Save as Web Page…</source>
        <translation>另存为网页…</translation>
    </message>
    <message>
        <source>The game&apos;s files or the audit&apos;s findings</source>
        <translation>文件或疑点</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>排查</translation>
    </message>
    <message>
        <source>Animations: %1. Hitboxes: %2</source>
        <translation>动画：%1。碰撞框：%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>文件（%1）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Audit (%1)</source>
        <translation>排查（%1）</translation>
    </message>
    <message>
        <source>Stop Ignoring</source>
        <translation>取消忽略</translation>
    </message>
    <message>
        <source>Ignore This Finding</source>
        <translation>忽略此疑点</translation>
    </message>
    <message>
        <source>Reading the game&apos;s files: %1</source>
        <translation>正在读取游戏：%1</translation>
    </message>
    <message>
        <source>Drop your game&apos;s folder on the window.</source>
        <translation>把游戏文件夹拖到窗口中。</translation>
    </message>
    <message>
        <source>The audit found no likely mistakes.</source>
        <translation>排查未发现可能有误的碰撞框。</translation>
    </message>
    <message>
        <source>Click a finding to see it on the canvas.</source>
        <translation>单击疑点即可查看。</translation>
    </message>
    <message>
        <source>Click a file to open it.</source>
        <translation>单击文件即可打开。</translation>
    </message>
    <message>
        <source>Add Sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Ignore Finding</source>
        <translation>忽略疑点</translation>
    </message>
    <message>
        <source>Save the Audit</source>
        <translation>保存排查结果</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Off by</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Files that could not be checked in full: %1. The first is %2</source>
        <translation>未能完整检查的文件：%1 个。第一个是 %2</translation>
    </message>
    <message>
        <source>Show the Timeline</source>
        <translation>显示时间轴</translation>
    </message>
    <message>
        <source>The timeline takes the place of this list. Analyse &gt; Audit All Hitboxes brings the list back</source>
        <translation>时间轴会取代此列表。选择“分析 &gt; 排查所有碰撞框”可回到列表</translation>
    </message>
</context>
<context>
    <name>hitlab::GameView</name>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>False hit: no pixels collide</source>
        <translation>误报：没有像素接触</translation>
    </message>
    <message>
        <source>False miss: the pixels collide</source>
        <translation>漏报：像素确有接触</translation>
    </message>
</context>
<context>
    <name>hitlab::GameWindow</name>
    <message>
        <source>&amp;Spinning blocks</source>
        <translation>落块旋转(&amp;S)</translation>
    </message>
    <message>
        <source>Pause on a &amp;wrong verdict</source>
        <translation>方法判错时暂停(&amp;W)</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Falling Blocks</source>
        <translation>躲避落块</translation>
    </message>
    <message>
        <source>%1 (your sprite)</source>
        <translation>%1（你的）</translation>
    </message>
    <message>
        <source>Changing this option starts a new game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>Falling &amp;block</source>
        <translation>落块(&amp;B)</translation>
    </message>
    <message>
        <source>Click the collision method for the game to use.
The columns count ticks with a wrong verdict.</source>
        <translation>单击游戏要使用的方法。
各列统计每种方法判错的逻辑帧数。</translation>
    </message>
    <message>
        <source>The collision method that the game uses, and the number of ticks on which each method was wrong</source>
        <translation>游戏使用的方法，以及各方法判错的逻辑帧数</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>False misses</source>
        <translation>漏报</translation>
    </message>
    <message>
        <source>Press ← or → to start, and dodge the blocks.
Press Space to pause and see that moment in the editor.</source>
        <translation>按 ← 或 → 开始，躲开落块。
按空格键暂停，并在编辑器中打开这一刻。</translation>
    </message>
    <message>
        <source>Paused. Press Space, ← or → to continue.</source>
        <translation>已暂停。按空格键、← 或 → 继续。</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Ticks played: %1 (pixels collided in %2)</source>
        <translation>逻辑帧：%1，其中像素接触：%2</translation>
    </message>
</context>
<context>
    <name>hitlab::HitboxPanel</name>
    <message>
        <source>This frame has no hitbox. Draw one with the tools on the left, or click Auto-Fit.</source>
        <translation>此帧没有碰撞框。请用左侧的工具绘制，或单击“自动拟合”。</translation>
    </message>
    <message>
        <source>Pixels: %1 missed (violet), %2 extra (yellow). Fit error: %3</source>
        <translation>遗漏 %1（紫色），多余 %2（黄色）：误差 %3</translation>
    </message>
    <message>
        <source>Hitboxes of this frame</source>
        <translation>此帧的碰撞框</translation>
    </message>
    <message>
        <source>Double-click a hitbox to rename it</source>
        <translation>双击碰撞框可重命名</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The type of the selected hitbox. New hitboxes also get this type</source>
        <translation>所选碰撞框及新建碰撞框的类型</translation>
    </message>
    <message>
        <source>Rename Hitbox</source>
        <translation>重命名碰撞框</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>设置类型</translation>
    </message>
    <message>
        <source>The change was applied to this hitbox on all %1 of its frames.</source>
        <translation>此更改会应用到该碰撞框的全部 %1 帧。</translation>
    </message>
    <message>
        <source>Change Only This Frame</source>
        <translation>仅限此帧</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Hitbox Centre X</source>
        <translation>碰撞框中心 X</translation>
    </message>
    <message>
        <source>Hitbox Centre Y</source>
        <translation>碰撞框中心 Y</translation>
    </message>
    <message>
        <source>Hitbox Width</source>
        <translation>碰撞框宽度</translation>
    </message>
    <message>
        <source>Hitbox Height</source>
        <translation>碰撞框高度</translation>
    </message>
    <message>
        <source>Hitbox Angle</source>
        <translation>碰撞框角度</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Hitbox type</source>
        <translation>碰撞框类型</translation>
    </message>
    <message>
        <source>New hitbox type</source>
        <translation>新碰撞框的类型</translation>
    </message>
</context>
<context>
    <name>hitlab::HitboxTool</name>
    <message>
        <source>Drag to resize. Hold Alt to turn off snapping.</source>
        <translation>拖动可调整大小。按住 Alt 可关闭吸附。</translation>
    </message>
    <message>
        <source>Drag to rotate. Hold Shift for steps of 15°.</source>
        <translation>拖动可旋转。按住 Shift 以 15° 为步长。</translation>
    </message>
    <message>
        <source>Drag to add a vertex.</source>
        <translation>拖动可添加顶点。</translation>
    </message>
    <message>
        <source>Drag to move this hitbox or point on the selected frames. Arrow keys nudge it. Shift+click selects several.</source>
        <translation>拖动可在所选帧上移动它。方向键可微移。Shift+单击可多选。</translation>
    </message>
    <message>
        <source>Click a hitbox or a point to edit it. To draw a box, click its type in the toolbar.</source>
        <translation>单击碰撞框或点即可编辑。要绘制碰撞框，请在工具栏中单击其类型。</translation>
    </message>
    <message>
        <source>Drag to move the hitbox. Arrow keys nudge it. Shift+click selects several.</source>
        <translation>拖动可移动碰撞框。方向键可微移。Shift+单击可多选。</translation>
    </message>
    <message>
        <source>Click a hitbox to edit it. To move sprites, choose the arrow tool.</source>
        <translation>单击碰撞框即可编辑。要移动精灵，请选择箭头工具。</translation>
    </message>
    <message>
        <source>Move Hitbox</source>
        <translation>移动碰撞框</translation>
    </message>
    <message>
        <source>Resize Hitbox</source>
        <translation>调整碰撞框大小</translation>
    </message>
    <message>
        <source>Rotate Hitbox</source>
        <translation>旋转碰撞框</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Add Vertex</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Drag to move the vertex. Shift+click selects several vertices. Right-click for more commands.</source>
        <translation>拖动可移动顶点。Shift+单击可多选。右键单击可查看更多操作。</translation>
    </message>
    <message>
        <source>Drag a rectangle to select vertices.</source>
        <translation>拖出矩形可框选顶点。</translation>
    </message>
</context>
<context>
    <name>hitlab::ImportFlow</name>
    <message>
        <source>Import Sprites</source>
        <translation>导入精灵</translation>
    </message>
    <message>
        <source>Images, atlases and animations (%1);;All files (*)</source>
        <translation>图像、图集和动画 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Projects and sprites (*.hitlab %1);;Projects (*.hitlab);;All files (*)</source>
        <translation>项目和精灵 (*.hitlab %1);;项目 (*.hitlab);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>There is no image or file on the clipboard.</source>
        <translation>剪贴板中没有图像或文件。</translation>
    </message>
    <message>
        <source>The pasted image</source>
        <translation>粘贴的图像</translation>
    </message>
    <message>
        <source>Add Sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1 has no transparent pixels, so the whole image collides. Its background colour is probably %2.</source>
        <translation>%1 没有透明区域，因此整张图都参与碰撞。其背景色可能是 %2。</translation>
    </message>
    <message>
        <source>%1 looks like a sheet of several frames.</source>
        <translation>%1 像是含有多帧的精灵表。</translation>
    </message>
    <message>
        <source>Slice…</source>
        <translation>切分…</translation>
    </message>
    <message>
        <source>Set Colour Key…</source>
        <translation>设置色键…</translation>
    </message>
    <message>
        <source>%1 was opened as one character. Animations: %2.</source>
        <translation>%1 已作为一个角色打开。动画：%2。</translation>
    </message>
    <message>
        <source>%1 was opened as one character. Animations: %2. Frame size: %3 px.</source>
        <translation>%1 已作为一个角色打开。动画：%2。帧尺寸：%3 px。</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>The names of these files suggest that they are the frames or animations of one character.</source>
        <translation>这些文件的名称像是同一个角色的帧或动画。</translation>
    </message>
    <message>
        <source>Combine into One Character</source>
        <translation>合成一个角色</translation>
    </message>
    <message>
        <source>Open as Separate Sprites</source>
        <translation>作为单独的精灵打开</translation>
    </message>
    <message>
        <source>The map %1 does not specify which of its layers are solid.</source>
        <translation>%1 没有说明哪些图层是实体。</translation>
    </message>
    <message>
        <source>Nothing in %1 is solid.</source>
        <translation>%1 中没有实体。</translation>
    </message>
    <message>
        <source>The collision shapes of %1 come from these layers: %2.</source>
        <translation>%1 的碰撞来自这些图层：%2。</translation>
    </message>
    <message>
        <source>Layers…</source>
        <translation>图层…</translation>
    </message>
    <message>
        <source>Show These Shapes</source>
        <translation>显示这些形状</translation>
    </message>
</context>
<context>
    <name>hitlab::KeyInspector</name>
    <message>
        <source>Hitbox type (applies to all frames)</source>
        <translation>碰撞框类型（所有帧）</translation>
    </message>
    <message>
        <source>The selected hitbox or point</source>
        <translation>所选的碰撞框或点</translation>
    </message>
    <message>
        <source>Rename Track</source>
        <translation>重命名轨道</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>设置类型</translation>
    </message>
    <message>
        <source>Name (applies to all frames)</source>
        <translation>名称（所有帧）</translation>
    </message>
    <message>
        <source>Left edge, measured from the pivot</source>
        <translation>左边缘，相对轴心点</translation>
    </message>
    <message>
        <source>Top edge, measured from the pivot. Negative values are above the pivot</source>
        <translation>上边缘，相对轴心点；向上为负</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>From pivot</source>
        <translation>相对轴心点</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Select a hitbox or a point to see its position and properties.</source>
        <translation>选择碰撞框或点即可查看其位置和属性。</translation>
    </message>
    <message>
        <source>Move Hitbox</source>
        <translation>移动碰撞框</translation>
    </message>
    <message>
        <source>Resize Hitbox</source>
        <translation>调整碰撞框大小</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>This keyframe may be misplaced. Correct it, and choose Follow the Art again.</source>
        <translation>此关键帧的位置可能不准。请修正后再次选择“跟踪画面”。</translation>
    </message>
    <message>
        <source>This hitbox is turned off on this frame.</source>
        <translation>此碰撞框在此帧上已停用。</translation>
    </message>
    <message>
        <source>This frame is also shown in %1. Editing its hitboxes here does not change them there.</source>
        <translation>此画面也用于 %1。在这里编辑只会改变这一处。</translation>
    </message>
</context>
<context>
    <name>hitlab::KindMatrix</name>
    <message>
        <source>Set Which Types Collide</source>
        <translation>设置哪些类型相互碰撞</translation>
    </message>
</context>
<context>
    <name>hitlab::KindsDialog</name>
    <message>
        <source>Co&amp;lour…</source>
        <translation>颜色(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Should &amp;match the art&apos;s outline</source>
        <translation>应贴合画面轮廓(&amp;M)</translation>
    </message>
    <message>
        <source>Hitbox Types</source>
        <translation>碰撞框类型</translation>
    </message>
    <message>
        <source>Which types collide</source>
        <translation>哪些类型相互碰撞</translation>
    </message>
    <message>
        <source>Name of a new type</source>
        <translation>新类型的名称</translation>
    </message>
    <message>
        <source>A type can be removed only if no hitbox uses it</source>
        <translation>只有未被任何碰撞框使用的类型才能移除</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Two hitboxes collide only if their pair of types is ticked in this table.</source>
        <translation>只有勾选了两种类型交叉处的单元格，这两种碰撞框才会碰撞。</translation>
    </message>
    <message>
        <source>Remove Type</source>
        <translation>移除类型</translation>
    </message>
    <message>
        <source>Solid: blocks movement</source>
        <translation>实体：阻挡移动</translation>
    </message>
    <message>
        <source>Sensor: reports overlaps</source>
        <translation>传感器：报告重叠</translation>
    </message>
    <message>
        <source>Attack: deals damage</source>
        <translation>攻击：造成伤害</translation>
    </message>
    <message>
        <source>Target: takes damage</source>
        <translation>目标：受到伤害</translation>
    </message>
    <message>
        <source>For hitboxes of this type, show the solid pixels that they miss and the extra pixels that they cover</source>
        <translation>显示此类型碰撞框遗漏和多余的像素</translation>
    </message>
    <message>
        <source>Set Role</source>
        <translation>设置作用</translation>
    </message>
    <message>
        <source>Set Whether a Hitbox Type Should Match the Art&apos;s Outline</source>
        <translation>设置类型是否贴合画面</translation>
    </message>
    <message>
        <source>R&amp;ole of the selected type</source>
        <translation>所选类型的作用(&amp;O)</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>添加类型</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>设置颜色</translation>
    </message>
</context>
<context>
    <name>hitlab::LayersDialog</name>
    <message>
        <source>Use the &amp;hitboxes drawn in the file</source>
        <translation>使用文件中绘制的碰撞框(&amp;H)</translation>
    </message>
    <message>
        <source>Layers and Hitboxes of %1</source>
        <translation>%1 的图层与碰撞框</translation>
    </message>
    <message>
        <source>Layers included in the picture</source>
        <translation>构成画面的图层</translation>
    </message>
    <message>
        <source>The file&apos;s slices become hitboxes, and so do layers with names such as “hit”, “hurtbox” or “pushbox 2”. These hitboxes update whenever the file is saved, until you edit them in Hitlab.</source>
        <translation>文件中的切片，以及名称形如 hit、hurtbox 或 pushbox 2 的图层，都会成为碰撞框。只要你没有在这里编辑过，它们就会在每次保存该文件时随之更新。</translation>
    </message>
    <message>
        <source>Include these layers in the picture:</source>
        <translation>以下图层构成画面：</translation>
    </message>
    <message>
        <source>%1 (imported as hitboxes of type %2)</source>
        <translation>%1（读取为 %2 碰撞框）</translation>
    </message>
    <message>
        <source>Show the shapes that only a &amp;script turns on</source>
        <translation>显示只由脚本开启的形状(&amp;S)</translation>
    </message>
</context>
<context>
    <name>hitlab::Learning</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Open Lessons</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>&amp;Step Through the Selected Method</source>
        <translation>单步演示所选方法(&amp;S)</translation>
    </message>
    <message>
        <source>Play Falling &amp;Blocks</source>
        <translation>玩“躲避落块”(&amp;B)</translation>
    </message>
    <message>
        <source>Paused Game – Hitlab[*]</source>
        <translation>游戏中的一刻 – Hitlab[*]</translation>
    </message>
    <message>
        <source>Paused: %1 reports a hit, but no pixels collide.</source>
        <translation>已暂停：%1 判为命中，但没有像素接触。</translation>
    </message>
    <message>
        <source>Paused: %1 reports a miss, but the pixels collide.</source>
        <translation>已暂停：%1 判为未命中，但像素有接触。</translation>
    </message>
    <message>
        <source>The game is paused at this moment.</source>
        <translation>游戏暂停在这一刻。</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Save a &amp;Report…</source>
        <translation>保存报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Write a Collision Method</source>
        <translation>编写自己的方法(&amp;W)</translation>
    </message>
    <message>
        <source>hand in homework</source>
        <translation>交作业 提交</translation>
    </message>
    <message>
        <source>&amp;Change Student…</source>
        <translation>切换学生(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Delete My Work…</source>
        <translation>删除我的学习记录(&amp;D)…</translation>
    </message>
    <message>
        <source>Open Lessons from a &amp;Folder…</source>
        <translation>从文件夹打开课程(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Edit a Copy of This Lesson…</source>
        <translation>编辑本课的副本(&amp;E)…</translation>
    </message>
    <message>
        <source>write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Open the lesson that you want to copy first.</source>
        <translation>请先打开要复制的那一课。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Mark Student Reports…</source>
        <translation>批改报告(&amp;M)…</translation>
    </message>
    <message>
        <source>grade a class</source>
        <translation>评分 班级 成绩</translation>
    </message>
    <message>
        <source>Mark Student Reports</source>
        <translation>批改报告</translation>
    </message>
    <message>
        <source>For S&amp;tudents</source>
        <translation>学生(&amp;T)</translation>
    </message>
    <message>
        <source>For T&amp;eachers</source>
        <translation>教师(&amp;E)</translation>
    </message>
    <message>
        <source>Save a Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Delete all your predictions, scenes and code from this computer? Save a report first if you want to keep them. Other students&apos; work will not be deleted.</source>
        <translation>要从这台电脑上删除你的全部预测、场景和代码吗？如需保留，请先保存报告。其他学生的记录不受影响。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>hitlab::LessonEditor</name>
    <message>
        <source>Edit Lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>课程文本</translation>
    </message>
    <message>
        <source>Add a Picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close without saving the lesson&apos;s text?</source>
        <translation>不保存课程文本就关闭吗？</translation>
    </message>
    <message>
        <source>Arrange the sprites in the lesson window as students should first see them. The sprites are saved together with this text.</source>
        <translation>请在课程窗口中把精灵摆成学生开始时看到的样子，它们会与这段文本一起保存。</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Lesson (*.md)</source>
        <translation>课程 (*.md)</translation>
    </message>
    <message>
        <source>Saved. Give your students the whole folder %1.</source>
        <translation>已保存。请把整个文件夹 %1 交给学生。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>hitlab::LessonPanel</name>
    <message>
        <source>Reset the Scene</source>
        <translation>重置场景</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Play the Game</source>
        <translation>玩游戏</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Read the Lesson Again</source>
        <translation>重读本课</translation>
    </message>
    <message>
        <source>Correct: %1</source>
        <translation>答对了：%1</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>不太对。答案是：%1</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>你的任务</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>to do</source>
        <translation>待完成</translation>
    </message>
    <message>
        <source>Change to another student</source>
        <translation>切换到另一名学生</translation>
    </message>
    <message>
        <source>Save a Report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Enter Your Name…</source>
        <translation>输入姓名…</translation>
    </message>
</context>
<context>
    <name>hitlab::MainWindow</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
    <message>
        <source>Your last project was %1.</source>
        <translation>你上次的项目是 %1。</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开它</translation>
    </message>
    <message>
        <source>Drag a sprite, or rotate it by its round handle, and see where the collision methods disagree. Drop your own pictures here to try them.</source>
        <translation>拖动精灵，或用圆形手柄旋转它，看看各种方法的判定有何不同。也可以把自己的图片拖到这里。</translation>
    </message>
</context>
<context>
    <name>hitlab::MapPanel</name>
    <message>
        <source>The collision method to compare with the exact pixel test</source>
        <translation>要与精确像素对比的方法</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move sprite B to the widest gap that this method wrongly reports as a hit</source>
        <translation>将 B 移到仍判为命中的最大间隙处</translation>
    </message>
    <message>
        <source>Move sprite B to the deepest overlap that this method wrongly reports as a miss</source>
        <translation>将 B 移到判为未命中的最深重叠处</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>The contact map could not be made: %1</source>
        <translation>无法生成接触图：%1</translation>
    </message>
    <message>
        <source>Correct hits: %1</source>
        <translation>均命中：%1</translation>
    </message>
    <message>
        <source>False hits: %1</source>
        <translation>误报：%1</translation>
    </message>
    <message>
        <source>False misses: %1</source>
        <translation>漏报：%1</translation>
    </message>
    <message>
        <source>Go to Worst: %1 px</source>
        <translation>转到最大偏差处：%1 px</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>The map is %1 complete. This collision method needs a separate test at each position.</source>
        <translation>此方法需要逐个位置检测。已完成 %1。</translation>
    </message>
    <message>
        <source>Cancelled when the map was %1 complete.</source>
        <translation>已在 %1 时取消。</translation>
    </message>
    <message>
        <source>%1 has no hitbox yet. Select that sprite and click Auto-Fit.</source>
        <translation>%1 还没有碰撞框。请选中它并单击“自动拟合”。</translation>
    </message>
    <message>
        <source>Here the method reports a hit, although the sprites are %1 px apart.</source>
        <translation>此处判为命中，但画面相距 %1 px。</translation>
    </message>
    <message>
        <source>Here the method reports a miss, although the sprites overlap by %1 px.</source>
        <translation>此处判为未命中，但画面已重叠 %1 px。</translation>
    </message>
    <message>
        <source>Each point on the map is a position of %1 around %2. Click a point to move the sprite there.</source>
        <translation>每个点代表 %1 在 %2 周围的一个位置。单击即可前往。</translation>
    </message>
    <message>
        <source>Go to the Worst Case</source>
        <translation>转到偏差最大处</translation>
    </message>
</context>
<context>
    <name>hitlab::MapView</name>
    <message>
        <source>Contact map</source>
        <translation>接触图</translation>
    </message>
    <message>
        <source>Each point on the map is a position of sprite B. Click or drag to move B there.</source>
        <translation>每个点代表 B 的一个位置。单击或拖动即可移到该处。</translation>
    </message>
</context>
<context>
    <name>hitlab::MaterialPanel</name>
    <message>
        <source>Choose a material to set the density, friction and restitution (bounce)</source>
        <translation>设置密度、摩擦系数和恢复系数</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Material…</source>
        <translation>材质…</translation>
    </message>
    <message>
        <source>Never moves, like the ground</source>
        <translation>固定不动，如地面</translation>
    </message>
    <message>
        <source>Detects overlaps, but does not block movement</source>
        <translation>只报告重叠，不阻挡物体</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Set Material</source>
        <translation>设置材质</translation>
    </message>
    <message>
        <source>Mass: %1 kg. Centre of mass: %2 from the pivot</source>
        <translation>质量 %1 kg，质心相对轴心点位于 %2</translation>
    </message>
    <message>
        <source>No collision shape yet</source>
        <translation>还没有碰撞形状</translation>
    </message>
    <message>
        <source>How the body moves, in the drop test and in every export</source>
        <translation>刚体在跌落测试和所有导出中的运动方式</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Falls, rolls and bounces</source>
        <translation>会下落、滚动和弹跳</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>Moved by your game&apos;s code, not by gravity</source>
        <translation>由游戏代码移动，不受重力影响</translation>
    </message>
    <message>
        <source>Set Body Type</source>
        <translation>设置刚体类型</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>单向平台</translation>
    </message>
    <message>
        <source>Collision layer</source>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>Collides with</source>
        <translation>碰撞对象</translation>
    </message>
    <message>
        <source>Bodies land on this platform from above, but pass through it from below</source>
        <translation>物体可以从上方落在它上面，也可以从下方穿过它</translation>
    </message>
    <message>
        <source>No mass, because no hitbox is solid</source>
        <translation>没有实体碰撞框，因此没有质量</translation>
    </message>
</context>
<context>
    <name>hitlab::MethodPanel</name>
    <message>
        <source>The sprites as the selected collision method sees them</source>
        <translation>所选方法看到的内容</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
</context>
<context>
    <name>hitlab::MoveWorkDialog</name>
    <message>
        <source>How many frames later to move the hitboxes. A negative number moves them earlier</source>
        <translation>向后移动的帧数；负数表示向前</translation>
    </message>
    <message>
        <source>Offset to the right</source>
        <translation>向右偏移</translation>
    </message>
    <message>
        <source>Offset downward</source>
        <translation>向下偏移</translation>
    </message>
    <message>
        <source>Move Hitboxes</source>
        <translation>移动碰撞框</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>此帧</translation>
    </message>
    <message>
        <source>This frame and all later frames</source>
        <translation>此帧及之后所有帧</translation>
    </message>
    <message>
        <source>This animation</source>
        <translation>此动画</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>&amp;Applies to</source>
        <translation>应用于(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Shift (in frames)</source>
        <translation>移动帧数(&amp;S)</translation>
    </message>
    <message>
        <source>Offset in pixels</source>
        <translation>偏移（像素）</translation>
    </message>
    <message>
        <source>no sprite is selected</source>
        <translation>未选择精灵</translation>
    </message>
    <message>
        <source>That cannot be done: %1.</source>
        <translation>无法执行：%1。</translation>
    </message>
    <message>
        <source>There is no such frame.</source>
        <translation>没有该帧。</translation>
    </message>
    <message>
        <source>From &apos;%1&apos;</source>
        <translation>从“%1”</translation>
    </message>
    <message>
        <source>To &apos;%1&apos;</source>
        <translation>到“%1”</translation>
    </message>
    <message>
        <source>Frames whose hitboxes would have nowhere to go: %1. Those hitboxes are kept under Sprite &gt; Review Changed Art.</source>
        <translation>以下帧的碰撞框已没有对应的帧：%1。它们保留在“精灵 &gt; 复核已变更的素材”中。</translation>
    </message>
    <message>
        <source>Hitboxes, points, mask edits and pivots move together.</source>
        <translation>碰撞框、点、遮罩修改和轴心点会一起移动。</translation>
    </message>
</context>
<context>
    <name>hitlab::MovesTable</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The opponent&apos;s animation</source>
        <translation>对手的动画</translation>
    </message>
    <message>
        <source>Frame data</source>
        <translation>帧数据</translation>
    </message>
    <message>
        <source>Times are in game ticks. Range shows how far apart the two characters&apos; pivots can be for the attack to hit. Click a move to see its farthest hit.</source>
        <translation>时间以逻辑帧计。范围是攻击能击中时两个轴心点之间的距离。单击招式可查看其最远命中。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>招式</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>后摇</translation>
    </message>
    <message>
        <source>Range, px</source>
        <translation>范围（px）</translation>
    </message>
    <message>
        <source>Set Opponent</source>
        <translation>设置对手</translation>
    </message>
    <message>
        <source>No opponent</source>
        <translation>无对手</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>对阵 %1</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>never hits</source>
        <translation>无法击中</translation>
    </message>
    <message>
        <source>The opponent has no hurt box on this frame.</source>
        <translation>对手在此帧上没有受击框。</translation>
    </message>
    <message>
        <source>Show Farthest Hit</source>
        <translation>显示最远命中</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>the attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Save Move as a Check</source>
        <translation>将招式保存为检查项</translation>
    </message>
    <message>
        <source>Saved a check for %1: %2. Hitlab will warn you if these figures change.</source>
        <translation>已为 %1 保存检查项：%2。结果发生变化时，Hitlab 会提醒你。</translation>
    </message>
    <message>
        <source>Frame data is measured in the character&apos;s current pose, including its rotation</source>
        <translation>帧数据按角色当前的位姿测量</translation>
    </message>
    <message>
        <source>Reset Rotation</source>
        <translation>摆正</translation>
    </message>
    <message>
        <source>Reset Rotation (Now %1°)</source>
        <translation>已旋转 %1°：摆正</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总帧数</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中时</translation>
    </message>
    <message>
        <source>On block</source>
        <translation>被格挡时</translation>
    </message>
    <message>
        <source>no target</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>To measure the range, open a character that has a hurt box, and choose it as the opponent.</source>
        <translation>要测量攻击距离，请打开一个有受击框的角色，并把它选为对手。</translation>
    </message>
</context>
<context>
    <name>hitlab::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Close the notice</source>
        <translation>关闭通知</translation>
    </message>
    <message>
        <source>Show All (%1)</source>
        <translation>显示全部（%1）</translation>
    </message>
    <message>
        <source>All Messages</source>
        <translation>所有消息</translation>
    </message>
</context>
<context>
    <name>hitlab::PairPanel</name>
    <message>
        <source>Swap A and B (X)</source>
        <translation>交换 A 和 B (X)</translation>
    </message>
    <message>
        <source>This analysis needs two sprites. Import another sprite, or choose Sprite &gt; Add Mirrored Opponent.</source>
        <translation>这需要两个精灵。请再导入一个，或选择“精灵 &gt; 添加镜像对手”。</translation>
    </message>
</context>
<context>
    <name>hitlab::PinDialog</name>
    <message>
        <source>Save a Check</source>
        <translation>保存检查项</translation>
    </message>
    <message>
        <source>&amp;Save Check</source>
        <translation>保存检查项(&amp;S)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Hitboxes cover the art of %1</source>
        <translation>%1 已被覆盖</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 命中 %2</translation>
    </message>
    <message>
        <source>%1 misses %2</source>
        <translation>%1 未命中 %2</translation>
    </message>
    <message>
        <source>Tick what should stay true when the art or the hitboxes change</source>
        <translation>素材或碰撞框变化后仍应成立的条件</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>with any hitbox</source>
        <translation>用任意碰撞框</translation>
    </message>
    <message>
        <source>with hitbox &apos;%1&apos; of %2</source>
        <translation>用 %2 的“%1”</translation>
    </message>
    <message>
        <source>% at most</source>
        <translation>% 以内</translation>
    </message>
    <message>
        <source>Pixels of %1 not covered by a %2 box</source>
        <translation>%1 中未被 %2 碰撞框覆盖的像素</translation>
    </message>
    <message>
        <source> px at most</source>
        <translation> px 以内</translation>
    </message>
    <message>
        <source>Worst false hit of %1, at any position</source>
        <translation>%1 在所有位置中最严重的误报</translation>
    </message>
    <message>
        <source>Worst false miss of %1, at any position</source>
        <translation>%1 在所有位置中最严重的漏报</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
</context>
<context>
    <name>hitlab::PivotRows</name>
    <message>
        <source>Remove this pivot</source>
        <translation>移除此轴心点</translation>
    </message>
    <message>
        <source>Use This Pivot for the Whole Sprite</source>
        <translation>将此轴心点用于整个精灵</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心点</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>轴心点 X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>轴心点 Y</translation>
    </message>
    <message>
        <source>Set Pivot X</source>
        <translation>设置轴心点 X</translation>
    </message>
    <message>
        <source>Set Pivot Y</source>
        <translation>设置轴心点 Y</translation>
    </message>
    <message>
        <source>What the pivot applies to</source>
        <translation>轴心点的适用范围</translation>
    </message>
    <message>
        <source>Choose what is affected when you drag the pivot or type its position. Exports ignore a pivot that is set for only one instance of the sprite.</source>
        <translation>拖动或输入轴心点时，它所应用的范围。导出时会忽略仅用于此副本的轴心点。</translation>
    </message>
    <message>
        <source>Whole sprite</source>
        <translation>整个精灵</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>此帧</translation>
    </message>
    <message>
        <source>This instance only</source>
        <translation>仅此副本</translation>
    </message>
    <message>
        <source>Remove Pivot</source>
        <translation>移除轴心点</translation>
    </message>
    <message>
        <source>Set Pivot</source>
        <translation>设置轴心点</translation>
    </message>
    <message>
        <source>This animation</source>
        <translation>此动画</translation>
    </message>
    <message>
        <source>Animation &apos;%1&apos;</source>
        <translation>动画“%1”</translation>
    </message>
    <message>
        <source>This pivot applies only to this instance. Exports use the sprite&apos;s shared pivot, at %1.</source>
        <translation>只有此副本使用这个轴心点。导出时使用精灵的轴心点，位于 %1。</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>应用于</translation>
    </message>
</context>
<context>
    <name>hitlab::PointTool</name>
    <message>
        <source>Click to place a named point. Hold Alt to turn off snapping.</source>
        <translation>单击可放置一个命名的点。按住 Alt 可关闭吸附。</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
</context>
<context>
    <name>hitlab::PolygonTool</name>
    <message>
        <source>Click the next vertex. Press Enter or double-click to finish. Backspace removes the last vertex.</source>
        <translation>单击放置下一个顶点。按 Enter 或双击即可完成。按 Backspace 删除上一个顶点。</translation>
    </message>
    <message>
        <source>Click the first vertex of a new %1 hitbox.</source>
        <translation>单击以确定新 %1 碰撞框的第一个顶点。</translation>
    </message>
    <message>
        <source>First select the hitbox to cut a hole in.</source>
        <translation>请先选择要挖孔的碰撞框。</translation>
    </message>
    <message>
        <source>Click the first vertex of a hole in the selected hitbox.</source>
        <translation>在所选碰撞框中单击，确定孔的第一个顶点。</translation>
    </message>
    <message>
        <source>Cut Hole</source>
        <translation>挖孔</translation>
    </message>
    <message>
        <source>Draw Hitbox</source>
        <translation>绘制碰撞框</translation>
    </message>
</context>
<context>
    <name>hitlab::PoseEditor</name>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Position X</source>
        <translation>位置 X</translation>
    </message>
    <message>
        <source>Position Y</source>
        <translation>位置 Y</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>缩放 X</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>缩放 Y</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
</context>
<context>
    <name>hitlab::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>Remove Shortcut</source>
        <translation>移除快捷键</translation>
    </message>
    <message>
        <source>Restore Default Shortcuts</source>
        <translation>恢复默认快捷键</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language (语言)</source>
        <translation>语言/Language</translation>
    </message>
    <message>
        <source>%1 is reserved for the canvas, so it cannot be used as a shortcut.</source>
        <translation>%1 已保留给画布使用。</translation>
    </message>
    <message>
        <source>%1 was the shortcut for “%2”. That command now has no shortcut.</source>
        <translation>%1 原是“%2”的快捷键，该命令现在没有快捷键了。</translation>
    </message>
</context>
<context>
    <name>hitlab::ProbePanel</name>
    <message>
        <source>Sprites under the cursor</source>
        <translation>光标下的精灵</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>hitTest</source>
        <translation>hitTest</translation>
    </message>
    <message>
        <source>hitTest threshold</source>
        <translation>hitTest 阈值</translation>
    </message>
    <message>
        <source>The lowest alpha that Flash&apos;s hitTest counts as solid. At 0, transparent pixels count as solid when hitTest checks a rectangle, but not when it checks a point.</source>
        <translation>Flash 计入的最低 Alpha。为 0 时矩形也会命中透明像素，点则不会。</translation>
    </message>
    <message>
        <source>Threshold for Flash&apos;s hitTest</source>
        <translation>Flash hitTest 的阈值</translation>
    </message>
    <message>
        <source>Point at the canvas to inspect its pixels</source>
        <translation>将光标移到画布上即可查看像素</translation>
    </message>
    <message>
        <source>The pixel at %1</source>
        <translation>%1 处的像素</translation>
    </message>
    <message>
        <source>The %1 px area at position %2</source>
        <translation>%2 处 %1 px 的区域</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>true</source>
        <translation>true</translation>
    </message>
    <message>
        <source>false</source>
        <translation>false</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>过大</translation>
    </message>
</context>
<context>
    <name>hitlab::ProbeTool</name>
    <message>
        <source>Click to keep inspecting one pixel, or drag to inspect a rectangle. Press Escape to follow the cursor again.</source>
        <translation>单击可固定一个点，也可拖出矩形。按 Esc 取消固定。</translation>
    </message>
</context>
<context>
    <name>hitlab::ProjectFlow</name>
    <message>
        <source>Hitlab projects (*.hitlab)</source>
        <translation>Hitlab 项目 (*.hitlab)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Exports ignore a pivot that is set for only one instance of a sprite. These instances have such a pivot: %1.</source>
        <translation>导出时会忽略仅用于单个副本的轴心点，涉及：%1。</translation>
    </message>
    <message>
        <source>Use This Pivot for the Whole Sprite</source>
        <translation>将此轴心点用于整个精灵</translation>
    </message>
    <message>
        <source>Set Pivot</source>
        <translation>设置轴心点</translation>
    </message>
    <message>
        <source>%1[*] – Hitlab</source>
        <translation>%1[*] – Hitlab</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>An export is still running. Abort it?</source>
        <translation>导出仍在进行。是否中止？</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Some art files cannot be read. Their hitboxes are kept.</source>
        <translation>部分素材无法读取，其碰撞框已保留。</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>The project was not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Hitlab did not close properly. Unsaved changes to %1, from %2, can be recovered.</source>
        <translation>Hitlab 上次未正常关闭。%1 有未保存的内容，时间为 %2。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>稍后再问(&amp;L)</translation>
    </message>
    <message>
        <source>The file %1 has been deleted or emptied. The whole project is still open in the editor.</source>
        <translation>%1 已被删除或清空。编辑器中仍有其全部内容。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Another program has changed %1, so the file differs from the version in the editor.

Reload loads the file&apos;s version, and Undo then brings yours back. Save As keeps both versions. Overwrite saves your version, and keeps the file&apos;s version as a backup.</source>
        <translation>其他程序修改了 %1，与编辑器中的版本不同。

“重新加载”采用文件中的版本，撤销即可找回你的版本。“另存为”会保留两者。“覆盖”会保存你的版本，并备份文件中的版本。</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Reloading</source>
        <translation>正在重新加载</translation>
    </message>
    <message>
        <source>%1. The editor keeps the version of the project that was already open.</source>
        <translation>%1。编辑器保留原有版本。</translation>
    </message>
    <message>
        <source>Reload Project</source>
        <translation>重新加载项目</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program had changed</source>
        <translation>已重新加载被其他程序修改的 %1</translation>
    </message>
    <message>
        <source>Saving the project does not change your game. To write your edits into %1, click Cancel and choose File &gt; Save to Game.</source>
        <translation>保存项目不会修改你的游戏。要把编辑写入 %1，请点击“取消”，再选择“文件 &gt; 保存到游戏”。</translation>
    </message>
</context>
<context>
    <name>hitlab::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>No sprite is selected</source>
        <translation>未选择精灵</translation>
    </message>
</context>
<context>
    <name>hitlab::PropertyEditor</name>
    <message>
        <source>What the properties apply to</source>
        <translation>属性的适用范围</translation>
    </message>
    <message>
        <source>Name of a new property</source>
        <translation>新属性的名称</translation>
    </message>
    <message>
        <source>Add a property by name</source>
        <translation>按名称添加属性</translation>
    </message>
    <message>
        <source>%1 selected frames</source>
        <translation>所选的 %1 项</translation>
    </message>
    <message>
        <source>Selected hitbox only</source>
        <translation>仅所选碰撞框</translation>
    </message>
    <message>
        <source>Selected hitboxes</source>
        <translation>所选碰撞框</translation>
    </message>
    <message>
        <source>This frame only</source>
        <translation>仅此帧</translation>
    </message>
    <message>
        <source>Selected frames only</source>
        <translation>仅所选帧</translation>
    </message>
    <message>
        <source>Whole sprite: %1</source>
        <translation>整个精灵：%1</translation>
    </message>
    <message>
        <source>Every %1 hitbox</source>
        <translation>所有 %1 碰撞框</translation>
    </message>
    <message>
        <source>Some frames or hitboxes have their own value for %1, which overrides the value shown here.</source>
        <translation>部分帧或碰撞框单独设置了 %1，会覆盖此处的值。</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>%1 must be a number, but “%2” is not a number. To store it as text, put it in quotes.</source>
        <translation>%1 需要数字，而“%2”不是数字。若要作为文本保留，请加上英文引号。</translation>
    </message>
    <message>
        <source>Selected hitboxes, in animation %1</source>
        <translation>%1 中的所选碰撞框</translation>
    </message>
    <message>
        <source>%1, in animation %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1, in all animations</source>
        <translation>所有动画中的 %1</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
</context>
<context>
    <name>hitlab::RankPanel</name>
    <message>
        <source>The collision methods, with the most accurate first</source>
        <translation>各种方法，最准确的在前</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>False misses</source>
        <translation>漏报</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translation>最大偏差</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>The percentage of this method&apos;s hits that are wrong, because no pixels collide</source>
        <translation>该方法判为命中的情形中，像素并未碰撞的比例</translation>
    </message>
    <message>
        <source>The percentage of real collisions that this method misses</source>
        <translation>真实的碰撞中被该方法漏掉的比例</translation>
    </message>
    <message>
        <source>Example code</source>
        <translation>示例代码</translation>
    </message>
    <message>
        <source>Testing every position of sprite B…</source>
        <translation>正在测试每个偏移…</translation>
    </message>
    <message>
        <source>The collision methods could not be ranked: %1</source>
        <translation>无法排名：%1</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Click to move sprite B to the position where this method&apos;s error is largest</source>
        <translation>单击可把 B 移到该方法偏差最大的位置</translation>
    </message>
    <message>
        <source>Go to the Worst Case</source>
        <translation>转到偏差最大处</translation>
    </message>
    <message>
        <source>Show the Fix</source>
        <translation>显示改进办法</translation>
    </message>
    <message>
        <source>Show Where It Fails</source>
        <translation>显示出错的位姿</translation>
    </message>
    <message>
        <source>Move sprite B to the position where your current method&apos;s error is largest</source>
        <translation>把 B 移到你当前所用方法偏差最大的位置</translation>
    </message>
</context>
<context>
    <name>hitlab::ReachPanel</name>
    <message>
        <source>Which frames collide</source>
        <translation>哪些帧发生碰撞</translation>
    </message>
    <message>
        <source>Frames with possible hitbox problems</source>
        <translation>需要留意的帧</translation>
    </message>
    <message>
        <source>A&apos;s animation</source>
        <translation>A 的动画</translation>
    </message>
    <message>
        <source>B&apos;s animation</source>
        <translation>B 的动画</translation>
    </message>
    <message>
        <source>Rows: frames of %1 (A)</source>
        <translation>行，A：%1</translation>
    </message>
    <message>
        <source>Columns: frames of %1 (B)</source>
        <translation>列，B：%1</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>H means that the hitboxes collide, a that sprite A&apos;s attack hits, and b that sprite B&apos;s attack hits.</source>
        <translation>H：碰撞框发生碰撞。a、b：该精灵的攻击击中对方。</translation>
    </message>
    <message>
        <source>%1 Click a cell to see its two frames.</source>
        <translation>%1单击单元格即可查看。</translation>
    </message>
    <message>
        <source>%1 has no hitboxes.</source>
        <translation>%1 没有碰撞框。</translation>
    </message>
    <message>
        <source>%1, frame %2: %3.</source>
        <translation>%1，第 %2 帧：%3。</translation>
    </message>
    <message>
        <source>Every frame has a hitbox, and no hitbox jumps suddenly between frames.</source>
        <translation>每一帧都有碰撞框，且帧间没有突变。</translation>
    </message>
</context>
<context>
    <name>hitlab::ReviewDialog</name>
    <message>
        <source>%1: %2, new frame</source>
        <translation>%1：%2，新帧</translation>
    </message>
    <message>
        <source>%1: %2, matching frame was guessed</source>
        <translation>%1：%2，推测匹配</translation>
    </message>
    <message>
        <source>%1: %2, frame not found, hitboxes kept</source>
        <translation>%1：%2，已保留但无对应帧</translation>
    </message>
    <message>
        <source>%1: %2, frame not found</source>
        <translation>%1：%2，无对应帧</translation>
    </message>
    <message>
        <source>Offset to the right</source>
        <translation>向右偏移</translation>
    </message>
    <message>
        <source>Offset downward</source>
        <translation>向下偏移</translation>
    </message>
    <message>
        <source>Accept A&amp;ll</source>
        <translation>全部接受(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete These Hitboxes</source>
        <translation>删除这些碰撞框(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;opy the Neighbour&apos;s Hitboxes</source>
        <translation>复制相邻帧的碰撞框(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Review Changed Art</source>
        <translation>复核已变更的素材</translation>
    </message>
    <message>
        <source>Frames to review</source>
        <translation>待复核的帧</translation>
    </message>
    <message>
        <source>&amp;Move the hitboxes to</source>
        <translation>将碰撞框移到(&amp;M)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Accept every guessed match between an old frame and a new one, and keep the hitboxes whose frame was not found</source>
        <translation>接受所有推测，并保留没有对应帧的碰撞框</translation>
    </message>
    <message>
        <source>Copy Hitboxes</source>
        <translation>复制碰撞框</translation>
    </message>
    <message>
        <source>Delete Hitboxes Without a Frame</source>
        <translation>删除没有对应帧的碰撞框</translation>
    </message>
    <message>
        <source>No frame (keep the hitboxes for later)</source>
        <translation>不指定帧：仅保留</translation>
    </message>
    <message>
        <source>Frame &apos;%1&apos;</source>
        <translation>帧“%1”</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>Nothing needs review.</source>
        <translation>没有需要复核的内容。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Choose a frame below for these hitboxes.</source>
        <translation>请在下方为这些碰撞框选择一帧。</translation>
    </message>
    <message>
        <source>Neighbouring frame: &apos;%1&apos;</source>
        <translation>相邻帧：“%1”</translation>
    </message>
    <message>
        <source>Before: &apos;%1&apos;</source>
        <translation>之前：“%1”</translation>
    </message>
    <message>
        <source>Now: &apos;%1&apos;</source>
        <translation>现在：“%1”</translation>
    </message>
    <message>
        <source>Frame &apos;%1&apos; already has hitboxes. If you continue, its current hitboxes are removed from it and added to the review list.</source>
        <translation>帧“%1”已有自己的碰撞框。它们会被保留，但不再对应任何帧。</translation>
    </message>
    <message>
        <source>&amp;Keep These Hitboxes</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>The hitboxes cannot be moved that far: %1.</source>
        <translation>碰撞框无法移动这么远：%1。</translation>
    </message>
    <message>
        <source>%1: %2, edited both in Hitlab and in the art file</source>
        <translation>%1：%2，文件中也有改动</translation>
    </message>
    <message>
        <source>%1: %2, a hitbox may be in the wrong place</source>
        <translation>%1：%2，位置可能不准</translation>
    </message>
    <message>
        <source>%1: %2, animation not found</source>
        <translation>%1：%2，没有动画</translation>
    </message>
    <message>
        <source>The file&apos;s version</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>Use the &amp;File&apos;s Version</source>
        <translation>采用文件的版本(&amp;F)</translation>
    </message>
    <message>
        <source>Keep &amp;My Version</source>
        <translation>保留我的版本(&amp;M)</translation>
    </message>
</context>
<context>
    <name>hitlab::SeamView</name>
    <message>
        <source>The tile between its neighbours</source>
        <translation>图块及其相邻图块</translation>
    </message>
    <message>
        <source>Step of %1 px at the seam with tile %2</source>
        <translation>与图块 %2 有 %1 px 的落差</translation>
    </message>
    <message>
        <source>Gap of %1 px along the seam with tile %2</source>
        <translation>与图块 %2 之间有长 %1 px 的缝隙</translation>
    </message>
    <message>
        <source>This tile has no collision shape.</source>
        <translation>此图块没有形状。</translation>
    </message>
    <message>
        <source>No neighbouring tile has a collision shape.</source>
        <translation>相邻图块都没有形状。</translation>
    </message>
    <message>
        <source>The shapes line up at every seam.</source>
        <translation>所有接缝都已对齐。</translation>
    </message>
</context>
<context>
    <name>hitlab::SelectTool</name>
    <message>
        <source>Drag to rotate. Hold Shift for steps of 15°, or Alt for steps under 1°.</source>
        <translation>拖动可旋转。按住 Shift 以 15° 为步长，按住 Alt 则步长小于 1°。</translation>
    </message>
    <message>
        <source>Drag to scale. Hold Shift to stretch, or Alt for finer steps.</source>
        <translation>拖动可缩放。按住 Shift 可拉伸，按住 Alt 可微调。</translation>
    </message>
    <message>
        <source>Drag to move the pivot without moving the art. Hold Alt to turn off snapping.</source>
        <translation>拖动可移动轴心点，画面保持不动。按住 Alt 可关闭吸附。</translation>
    </message>
    <message>
        <source>Drag to move the sprite. Arrow keys nudge it. Hold Alt to turn off snapping. Shift+click selects a second sprite.</source>
        <translation>拖动可移动。方向键可微移。按住 Alt 可关闭吸附。Shift+单击可选中一对。</translation>
    </message>
    <message>
        <source>Click or drag to select. Scroll to zoom. Hold Space or the middle button to pan.</source>
        <translation>单击或拖动可选择。滚动滚轮可缩放。按住空格键或鼠标中键可平移。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>移动轴心点</translation>
    </message>
</context>
<context>
    <name>hitlab::ShapeTool</name>
    <message>
        <source>Drag from the centre of a new %1 hitbox. Hold Alt to turn off snapping.</source>
        <translation>从中心拖出新的 %1 碰撞框。按住 Alt 可关闭吸附。</translation>
    </message>
    <message>
        <source>Drag from corner to corner of a new %1 hitbox. Hold Shift for a square, or Alt to turn off snapping.</source>
        <translation>沿对角拖出新的 %1 碰撞框。按住 Shift 可画正方形，按住 Alt 可关闭吸附。</translation>
    </message>
    <message>
        <source>Draw Hitbox</source>
        <translation>绘制碰撞框</translation>
    </message>
</context>
<context>
    <name>hitlab::SheetPreview</name>
    <message>
        <source>Preview of the frames</source>
        <translation>帧预览</translation>
    </message>
</context>
<context>
    <name>hitlab::SliceDialog</name>
    <message>
        <source>Make a colour &amp;transparent</source>
        <translation>将一种颜色设为透明(&amp;T)</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Slice Sprite Sheet: %1</source>
        <translation>切分精灵表：%1</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>单元格宽度</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>单元格高度</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>左边距</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>上边距</translation>
    </message>
    <message>
        <source>Spacing between columns</source>
        <translation>列间距</translation>
    </message>
    <message>
        <source>Spacing between rows</source>
        <translation>行间距</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>&amp;Single frame</source>
        <translation>单帧(&amp;S)</translation>
    </message>
    <message>
        <source>By &amp;grid</source>
        <translation>按网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>Make one frame from each separate group of connected pixels</source>
        <translation>每个像素连通区域为一帧</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>检测(&amp;D)</translation>
    </message>
    <message>
        <source>Key colour</source>
        <translation>色键颜色</translation>
    </message>
    <message>
        <source>&amp;Pick from Image</source>
        <translation>拾取(&amp;P)</translation>
    </message>
    <message>
        <source>Click this button, then click the colour in the preview</source>
        <translation>在预览中单击该颜色</translation>
    </message>
    <message>
        <source>How far a colour may differ from the key colour and still become transparent. JPEG images need some tolerance</source>
        <translation>与色键相差不超过此值的颜色也设为透明。JPEG 需要此设置</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Tole&amp;rance</source>
        <translation>容差(&amp;R)</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>色键</translation>
    </message>
    <message>
        <source>That cannot be done: %1.</source>
        <translation>无法执行：%1。</translation>
    </message>
    <message>
        <source>This file is already divided into frames. The colour key applies to all of them.</source>
        <translation>此文件已划分为多帧，色键会应用于所有帧。</translation>
    </message>
    <message>
        <source>1 frame from a %1 px image</source>
        <translation>从 %1 px 得到 1 帧</translation>
    </message>
    <message>
        <source>%1 frames from a %2 px image</source>
        <translation>从 %2 px 得到 %1 帧</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
</context>
<context>
    <name>hitlab::SolidLayersDialog</name>
    <message>
        <source>Solid Layers of %1</source>
        <translation>%1 的实体图层</translation>
    </message>
    <message>
        <source>What collides on each layer</source>
        <translation>每个图层上参与碰撞的内容</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>参与碰撞的部分</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>This map does not specify which layers are solid. Choose “Every tile and object” for each layer that blocks the player in your game.</source>
        <translation>此地图没有说明什么是实体。请为游戏中会挡住玩家的每个图层选择“所有图块和对象”。</translation>
    </message>
</context>
<context>
    <name>hitlab::SpriteList</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
</context>
<context>
    <name>hitlab::StageTool</name>
    <message>
        <source>Drag to move the pivot without moving the art. Hold Alt to turn off snapping.</source>
        <translation>拖动可移动轴心点，画面保持不动。按住 Alt 可关闭吸附。</translation>
    </message>
    <message>
        <source>Drag the opponent along the ground. Hold Shift to move it vertically too.</source>
        <translation>沿地面拖动对手。按住 Shift 还可把它抬离地面。</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>移动轴心点</translation>
    </message>
    <message>
        <source>Move Opponent</source>
        <translation>移动对手</translation>
    </message>
</context>
<context>
    <name>hitlab::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Alpha of A: %1  B: %2</source>
        <translation>Alpha  A %1  B %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>hitlab::StepPanel</name>
    <message>
        <source>Pseudo-code</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Auto speed</source>
        <translation>自动速度</translation>
    </message>
    <message>
        <source>Play all steps in about ten seconds</source>
        <translation>在约十秒内播放完所有步骤</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1 of %1</source>
        <translation>%1 / %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Example code</source>
        <translation>示例代码</translation>
    </message>
    <message>
        <source>Example Code</source>
        <translation>示例代码</translation>
    </message>
</context>
<context>
    <name>hitlab::SweepPanel</name>
    <message>
        <source>X of the path&apos;s end</source>
        <translation>路径终点的 X</translation>
    </message>
    <message>
        <source>Y of the path&apos;s end</source>
        <translation>路径终点的 Y</translation>
    </message>
    <message>
        <source>Speed in pixels per tick</source>
        <translation>速度（像素/逻辑帧）</translation>
    </message>
    <message>
        <source>Move B to the First Contact</source>
        <translation>将 B 移到首次接触处</translation>
    </message>
    <message>
        <source>B moves to</source>
        <translation>B 移动到</translation>
    </message>
    <message>
        <source>at a speed of</source>
        <translation>速度为</translation>
    </message>
    <message>
        <source>px per tick</source>
        <translation>px/逻辑帧</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Running the sweep test…</source>
        <translation>正在扫掠…</translation>
    </message>
</context>
<context>
    <name>hitlab::TestRunner</name>
    <message>
        <source>Preparing the physics test</source>
        <translation>正在准备测试</translation>
    </message>
    <message>
        <source>Drag a body to throw it. Press Escape to stop the drop test and put everything back.</source>
        <translation>抓起刚体扔出去。按 Esc 停止测试并全部复位。</translation>
    </message>
    <message>
        <source>Click the level to select a tile. Escape stops the walk test.</source>
        <translation>单击关卡可选择图块。按 Esc 停止行走测试。</translation>
    </message>
</context>
<context>
    <name>hitlab::ThresholdEditor</name>
    <message>
        <source>Alpha threshold</source>
        <translation>Alpha 阈值</translation>
    </message>
    <message>
        <source>A pixel is solid when its alpha is at least this value. All instances of a sprite share the same threshold.</source>
        <translation>Alpha 不低于此值的像素为实心。精灵的各副本共用此值。</translation>
    </message>
    <message>
        <source>Set Threshold</source>
        <translation>设置阈值</translation>
    </message>
    <message>
        <source>%1 solid (frame: %2)</source>
        <translation>实心 %1，尺寸 %2</translation>
    </message>
    <message>
        <source>%1 with an alpha of %2 or less are nearly invisible, but still collide.</source>
        <translation>有 %1的 Alpha 不超过 %2，几乎看不见，却仍参与碰撞。</translation>
    </message>
    <message>
        <source>Ignore Faint Pixels (Threshold %1)</source>
        <translation>忽略过淡的像素（阈值 %1）</translation>
    </message>
</context>
<context>
    <name>hitlab::TileSheet</name>
    <message>
        <source>The tiles, arranged as on the tileset&apos;s image</source>
        <translation>按图块集原有布局排列的图块</translation>
    </message>
    <message>
        <source>Set Tile Shapes</source>
        <translation>设置图块形状</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>整块</translation>
    </message>
    <message>
        <source>Make the selected tiles completely solid</source>
        <translation>让所选图块整块成为实体</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半块</translation>
    </message>
    <message>
        <source>Make half of each selected tile solid. Click again to choose a different half</source>
        <translation>让每个图块的一半成为实体。再次单击可换另一半</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Give the selected tiles a slope from corner to corner. Click again to turn the slope</source>
        <translation>从一角到对角的斜坡。再次单击可旋转</translation>
    </message>
    <message>
        <source>Flat Top</source>
        <translation>平顶</translation>
    </message>
    <message>
        <source>Make each selected tile solid from the ground surface in its art down to its bottom edge</source>
        <translation>让所选图块从地面线往下都成为实体</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove the collision shapes of the selected tiles</source>
        <translation>移除所选图块的形状</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Bodies land on this platform from above, but pass through it from below</source>
        <translation>物体可以从上方落在它上面，也可以从下方穿过它</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Copy as Props</source>
        <translation>复制为道具</translation>
    </message>
    <message>
        <source>Copy each selected tile into a sprite of its own, to export it as a separate body</source>
        <translation>把每个选中的图块复制成独立的精灵，以便作为单独的刚体导出</translation>
    </message>
    <message>
        <source>Copy Tiles as Props</source>
        <translation>将图块复制为道具</translation>
    </message>
</context>
<context>
    <name>hitlab::Timeline</name>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Previous Frame (,)</source>
        <translation>上一帧 (,)</translation>
    </message>
    <message>
        <source>Play or Pause (P)</source>
        <translation>播放/暂停 (P)</translation>
    </message>
    <message>
        <source>Next Frame (.)</source>
        <translation>下一帧 (.)</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
</context>
<context>
    <name>hitlab::TimingBar</name>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>How long each selected frame lasts</source>
        <translation>每个所选帧的持续时间</translation>
    </message>
    <message>
        <source>Unit of the duration</source>
        <translation>时长单位</translation>
    </message>
    <message>
        <source>The game&apos;s ticks per second</source>
        <translation>游戏每秒的逻辑帧数</translation>
    </message>
    <message>
        <source>Repeat the animation. If this is not ticked, the animation plays once</source>
        <translation>不勾选则动画只播放一次</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正向</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Ping-pong reverse</source>
        <translation>反向往返</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>帧时长</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>逻辑帧/秒</translation>
    </message>
    <message>
        <source>Set Looping</source>
        <translation>设置循环</translation>
    </message>
    <message>
        <source>Set Direction</source>
        <translation>设置方向</translation>
    </message>
    <message>
        <source>Set Duration</source>
        <translation>设置时长</translation>
    </message>
    <message>
        <source>Set Ticks per Second</source>
        <translation>设置每秒逻辑帧数</translation>
    </message>
</context>
<context>
    <name>hitlab::TrackPainter</name>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>Click a hitbox type in the toolbar, and drag a box over the character. Each hitbox gets a row here.</source>
        <translation>在工具栏中单击一种碰撞框类型，再在角色上拖出一个框。每个碰撞框在此处占一行。</translation>
    </message>
</context>
<context>
    <name>hitlab::TrackSheet</name>
    <message>
        <source>Tracks and frames</source>
        <translation>轨道与帧</translation>
    </message>
    <message>
        <source>Frame %1 of the sprite. Drag to select several frames.</source>
        <translation>精灵的第 %1 帧。拖动可选择多帧。</translation>
    </message>
    <message>
        <source>%1
Click to select this track on all the frames shown. Double-click to rename the track.</source>
        <translation>%1
单击可在所有这些帧上选中它。双击可重命名。</translation>
    </message>
    <message>
        <source>Hide or show this track. A hidden track still collides and is exported.</source>
        <translation>隐藏或显示此轨道。隐藏的轨道仍参与碰撞，也会导出。</translation>
    </message>
    <message>
        <source>Lock or unlock this track.</source>
        <translation>锁定或解锁此轨道。</translation>
    </message>
    <message>
        <source>Drag to move the selected keyframes. Hold Ctrl to copy them.</source>
        <translation>拖动可移动所选关键帧。按住 Ctrl 可复制。</translation>
    </message>
    <message>
        <source>Drag to turn the hitbox on or off for more frames.</source>
        <translation>拖动可在更多帧上启用或停用此碰撞框。</translation>
    </message>
    <message>
        <source>This keyframe was placed by hand. The commands Follow the Art and Interpolate use it as a starting point.</source>
        <translation>手动放置的关键帧。“跟踪画面”和“插值”都以它为起点。</translation>
    </message>
    <message>
        <source>This keyframe was copied from another frame.</source>
        <translation>复制自其他帧。</translation>
    </message>
    <message>
        <source>This position is interpolated between two keyframes.</source>
        <translation>在两个关键帧之间插值得到。</translation>
    </message>
    <message>
        <source>This keyframe was placed by the Follow the Art command.</source>
        <translation>由“跟踪画面”放置。</translation>
    </message>
    <message>
        <source>This keyframe may be misplaced. Correct it, and choose Follow the Art again.</source>
        <translation>此关键帧的位置可能不准。请修正后再次选择“跟踪画面”。</translation>
    </message>
    <message>
        <source>This track is turned off on this frame. Double-click to turn it on.</source>
        <translation>在此帧上已停用。双击即可启用。</translation>
    </message>
    <message>
        <source>Turn On or Off</source>
        <translation>启用/停用</translation>
    </message>
    <message>
        <source>Move Keyframes</source>
        <translation>移动关键帧</translation>
    </message>
</context>
<context>
    <name>hitlab::VerdictHeadline</name>
    <message>
        <source>The true result, found by comparing the sprites pixel by pixel. Each row below shows one collision method&apos;s verdict.</source>
        <translation>按精确像素得出的真实结果。下面每一行是一种方法的判定。</translation>
    </message>
    <message>
        <source>MISS</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Make your prediction</source>
        <translation>请先预测</translation>
    </message>
    <message>
        <source>No pair of sprites yet</source>
        <translation>尚未配对</translation>
    </message>
    <message>
        <source>Answer the question on the left to see the verdicts.</source>
        <translation>在左侧作答后即可看到判定。</translation>
    </message>
    <message>
        <source>A collision test needs two sprites.</source>
        <translation>碰撞需要两个精灵。</translation>
    </message>
    <message>
        <source>no overlap</source>
        <translation>无重叠</translation>
    </message>
    <message>
        <source>overlap %1</source>
        <translation>重叠 %1</translation>
    </message>
    <message>
        <source>HIT</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>A: %1   B: %2</source>
        <translation>A：%1   B：%2</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Which method should I use for these two sprites?</source>
        <translation>这两个精灵该用哪种方法？</translation>
    </message>
    <message>
        <source>Hit on faint pixels of both (alpha %1 or less)</source>
        <translation>看不见：两者的 Alpha 都不超过 %1</translation>
    </message>
    <message>
        <source>Hit on faint pixels of %2 (alpha %1 or less)</source>
        <translation>看不见：%2 的 Alpha 不超过 %1</translation>
    </message>
    <message>
        <source>Raise Both Alpha Thresholds</source>
        <translation>提高两者的 Alpha 阈值</translation>
    </message>
    <message>
        <source>Raise Its Alpha Threshold to %1</source>
        <translation>把它的 Alpha 阈值提高到 %1</translation>
    </message>
    <message>
        <source>Set Threshold</source>
        <translation>设置阈值</translation>
    </message>
    <message>
        <source>But %1 reports a hit</source>
        <translation>但 %1 判为命中</translation>
    </message>
    <message>
        <source>But %1 reports a miss</source>
        <translation>但 %1 判为未命中</translation>
    </message>
    <message>
        <source>%1 agrees with the pixel test</source>
        <translation>%1 与像素一致</translation>
    </message>
    <message>
        <source>%1 cannot test this pose</source>
        <translation>%1 无法呈现此位姿</translation>
    </message>
    <message>
        <source>%1 also reports a hit on these faint pixels</source>
        <translation>%1 会把这次看不见的接触算作命中</translation>
    </message>
    <message>
        <source>Drag the sprites together</source>
        <translation>请把两个精灵拖到一起</translation>
    </message>
</context>
<context>
    <name>hitlab::VerdictTable</name>
    <message>
        <source>Verdicts of all methods</source>
        <translation>所有方法的判定</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>计算量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>pending…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>My test</source>
        <translation>我的检测</translation>
    </message>
    <message>
        <source>The collision function that you write in the Code panel.</source>
        <translation>“代码”面板中的函数。</translation>
    </message>
    <message>
        <source>My engine: %1</source>
        <translation>我的引擎：%1</translation>
    </message>
    <message>
        <source>Other engines</source>
        <translation>其他引擎</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 wrong)</source>
        <translation>%1（%3 个中有 %2 个出错）</translation>
    </message>
</context>
<context>
    <name>hitlab::WorkPreview</name>
    <message>
        <source>The project has no saved copy of this picture.</source>
        <translation>项目中没有此图片的副本。</translation>
    </message>
</context>
<context>
    <name>hitlab::WorkspaceSwitcher</name>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
</TS>
